#pragma once

#include "core/workshop/tasks/Task.h"

namespace atelier::workshop {

/// An input that a pupil types, to step through a function on it.
struct OwnInput {
    Q_DECLARE_TR_FUNCTIONS(OwnInput)

public:
    /// As `read` takes it.
    static QString textOf(const Case &given);
    /// `given` with another row or grid. Throws an InputError, also for a kind of input that the task is never given.
    static Case read(const Task &task, Case given, const QString &text);
};

} // namespace atelier::workshop
