#include "core/lesson/exercises/Experiments.h"

#include <cmath>
#include <utility>

namespace atelier {

Cell IndexMapping::destination(Cell cell, int size) const
{
    const std::array values{cell.row, cell.column, size - 1 - cell.row, size - 1 - cell.column};
    return {values[static_cast<int>(row)], values[static_cast<int>(column)]};
}

std::pair<Frame, Frame> IndexMapping::apply(const Board &board) const
{
    Frame before{.board = board};
    Frame after{.board = Board(board.size())};
    before.places.fill(-1);
    // The last cell copied to a place is the one that stays there.
    std::array<bool, Board::maxCells> taken{};
    for (int cell = board.cellCount() - 1; cell >= 0; --cell) {
        const int target = board.indexOf(destination({cell / board.size(), cell % board.size()}, board.size()));
        if (std::exchange(taken[target], true) || board.cells()[cell] == 0)
            continue;
        after.board.cells()[target] = board.cells()[cell];
        before.places[cell] = static_cast<std::int8_t>(cell);
        after.places[cell] = static_cast<std::int8_t>(target);
    }
    return {before, after};
}

const char *IndexMapping::effect() const
{
    if (static_cast<int>(row) % 2 == static_cast<int>(column) % 2)
        return "collision";
    // Where [0][1] goes tells the eight symmetries of a square apart.
    const Cell reached = destination({0, 1}, Board::defaultSize);
    Cell probe{0, 1};
    for (const char *name : {"same", "clockwise", "half", "anticlockwise"}) {
        if (probe == reached)
            return name;
        probe = turned(probe, Board::defaultSize);
    }
    return static_cast<int>(row) % 2 == 0 ? "mirror" : "diagonal";
}

DrawCounts drawFairly(Random &random, int draws)
{
    DrawCounts counts;
    for (int draw = 0; draw < draws; ++draw) {
        Board board;
        const Spawn spawn = placeRandomTile(board, random, Odds::Lesson);
        ++counts.cells[board.indexOf(spawn.cell)];
        counts.fours += spawn.value == 4 ? 1 : 0;
    }
    return counts;
}

DrawCounts drawByRounding(Random &random, int draws)
{
    const auto upTo = [&](int highest) { return static_cast<int>(std::lround(random.unit() * highest)); };
    constexpr int last = Board::defaultSize - 1;
    constexpr int lastChoice = choiceCount(Odds::Lesson) - 1;
    DrawCounts counts;
    for (int draw = 0; draw < draws; ++draw) {
        const int row = upTo(last);
        ++counts.cells[row * Board::defaultSize + upTo(last)];
        counts.fours += upTo(lastChoice) == lastChoice ? 1 : 0;
    }
    return counts;
}

} // namespace atelier
