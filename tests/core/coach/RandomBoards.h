#pragma once

#include "core/rules/Game.h"

namespace atelier {

/// Tiles are 2, 4, and `ranks` others from 2^`lowestRank` up.
inline Board randomBoard(Random &random, int size, int emptyInTen, int ranks, int lowestRank = 3)
{
    Board board(size);
    for (Tile &tile : board.cells()) {
        const int draw = random.below(ranks + 2);
        tile = random.below(10) < emptyInTen ? 0 : Tile{1} << (draw < 2 ? draw + 1 : lowestRank + draw - 2);
    }
    return board;
}

} // namespace atelier
