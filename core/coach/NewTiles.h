#pragma once

#include "core/rules/Board.h"
#include "core/rules/Odds.h"

namespace atelier::coach {

struct NewTile {
    Tile value = 0;
    /// Out of `choiceCount(odds)`. Sums of whole chances keep equal averages exactly equal.
    int chances = 0;
};

constexpr std::array<NewTile, 2> newTiles(Odds odds)
{
    return {{{2, choiceCount(odds) - 1}, {4, 1}}};
}

/// Pruning by probability: an unlikely tile uses up more of the depth, so that rare lines end early.
///
/// Unlike a threshold on the probability of the whole line, this leaves a board's cost independent of the way to it.
/// A stored cost is then exact, and mirrored moves get equal values.
constexpr int depthUsed(int chances, int allChances)
{
    return 1 + (chances * 8 < allChances) + (chances * 64 < allChances);
}

} // namespace atelier::coach
