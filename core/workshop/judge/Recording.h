#pragma once

#include "core/workshop/run/Runner.h"
#include "core/workshop/tasks/Verdict.h"

namespace atelier::workshop {

struct Variable {
    QString name;
    QJsonValue value;
};

/// The state just before one of the pupil's lines runs.
struct Step {
    int line = 0;
    /// The pupil's functions that are running, the outermost first.
    QStringList path;
    QList<Variable> variables;
};

/// One call of a pupil's function, line by line.
struct Recording {
    QList<Step> steps;
    /// How the call ended.
    Verdict verdict;
    QString output;
};

/// With `together`, on all of the pupil's functions; otherwise the others are supplied.
Recording record(const Program &program, const Host &host, const Task &task, bool together, const Case &given);

} // namespace atelier::workshop
