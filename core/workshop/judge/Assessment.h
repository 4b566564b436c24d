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

/// `boards` are a teacher's, tried after the usual cases.
Assessment assess(Runner &runner, const Task &task, const Call &call, const std::vector<Board> &boards = {});

} // namespace atelier::workshop
