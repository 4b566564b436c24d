#include "core/coach/Risk.h"

#include "core/coach/NewTiles.h"

#include <algorithm>

namespace atelier::coach {
namespace {

double riskOfSafestMove(const Board &board, Odds odds, int tiles)
{
    if (tiles == 0)
        return isDead(board) ? 1 : 0;
    double lowest = 1;
    for (const Direction direction : allDirections) {
        Board slid = board;
        moveTiles(slid, direction);
        if (slid != board)
            lowest = std::min(lowest, riskOfLosing(slid, odds, tiles));
        if (lowest == 0)
            break;
    }
    return lowest;
}

} // namespace

double riskOfLosing(const Board &slid, Odds odds, int tiles)
{
    const int emptyCells = slid.emptyCount();
    // Only a full board is lost, and each new tile fills one cell.
    if (emptyCells > tiles)
        return 0;
    double total = 0;
    Board board = slid;
    for (Tile &cell : board.cells()) {
        if (cell != 0)
            continue;
        for (const auto [tile, chances] : newTiles(odds)) {
            cell = tile;
            total += chances * riskOfSafestMove(board, odds, tiles - 1);
        }
        cell = 0;
    }
    return total / (emptyCells * choiceCount(odds));
}

} // namespace atelier::coach
