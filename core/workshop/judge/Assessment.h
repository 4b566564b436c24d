#pragma once

#include "core/workshop/tasks/Evidence.h"

namespace atelier::workshop {

/// One run of a function on its cases, and what that shows.
struct Assessment {
    Verdict verdict;
    /// As the runner gives them, without the result of each case.
    Results run{};
    /// What the code printed, if it had to be stopped.
    QString stoppedOutput{};
};

Assessment assess(Runner &runner, const Task &task, const Call &call);

} // namespace atelier::workshop
