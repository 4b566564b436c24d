#pragma once

#include "core/mistakes/WrongAlgorithms.h"
#include "core/workshop/tasks/Evidence.h"

namespace atelier::workshop {

// What several tasks look for.

extern const Mistake sharedRows;

/// For a function that must return its result: returning nothing, or more than that.
Diagnosis diagnoseReturn(const Evidence &evidence);
bool alwaysSharesRows(const Evidence &evidence);
/// Whether every fault is the use of index 4 in a list of four, and there is one.
bool stopsAtIndexFour(const Evidence &evidence);
/// Whether `after` is `before` with exactly `count` new tiles, each a 2 or a 4.
bool gainsTiles(const Board &before, const std::optional<Board> &after, int count);
/// The review of a function that should only read the grid.
Verdict leavesGridAlone(const Evidence &evidence);

/// The first of `algorithms` that the function behaves like. `apply` runs one on a case.
template <class Algorithms, class Apply>
const Mistake *findAlgorithm(const Evidence &evidence, const Algorithms &algorithms, Apply apply)
{
    for (const auto &algorithm : algorithms) {
        if (algorithm.mistake && evidence.behavesLike([&](const Case &given) { return apply(algorithm.run, given); }))
            return algorithm.mistake;
    }
    return nullptr;
}

const Mistake *findRowAlgorithm(const Evidence &evidence, const WrongRows &algorithms);

} // namespace atelier::workshop
