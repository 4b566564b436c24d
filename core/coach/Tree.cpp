#include "core/coach/Tree.h"

#include "core/coach/NewTiles.h"

#include <algorithm>

namespace atelier::coach {
namespace {

int valueOf(const Board &board, Measure measure)
{
    int most = board.emptyCount();
    if (measure == Measure::EmptyCells)
        return most;
    for (const Direction direction : allDirections) {
        Board next = board;
        moveTiles(next, direction);
        most = std::max(most, next.emptyCount());
    }
    return most;
}

void addOutcomes(Branch &branch, Odds odds, Measure measure)
{
    const double allChances = branch.slid.emptyCount() * choiceCount(odds);
    int total = 0;
    for (int row = 0; row < branch.slid.size(); ++row) {
        for (int column = 0; column < branch.slid.size(); ++column) {
            if (branch.slid.at(row, column) != 0)
                continue;
            for (const auto [tile, chances] : newTiles(odds)) {
                Board board = branch.slid;
                board.at(row, column) = tile;
                const int value = valueOf(board, measure);
                branch.outcomes.push_back({{{row, column}, tile}, chances / allChances, board, value});
                total += chances * value;
            }
        }
    }
    branch.average = total / allChances;
}

} // namespace

Tree oneLevel(const Board &board, Odds odds, Measure measure)
{
    Tree tree;
    double highest = -1;
    for (const Direction direction : allDirections) {
        Branch branch{board, 0, {}, 0};
        branch.gained = moveTiles(branch.slid, direction);
        if (branch.slid == board)
            continue;
        addOutcomes(branch, odds, measure);
        if (branch.average > highest) {
            highest = branch.average;
            tree.best = direction;
        }
        tree.branches[quarterTurns(direction)] = std::move(branch);
    }
    return tree;
}

} // namespace atelier::coach
