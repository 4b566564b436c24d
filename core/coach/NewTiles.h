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

} // namespace atelier::coach
