#include "core/mistakes/RowSteps.h"
#include "core/mistakes/WrongAlgorithms.h"

namespace atelier {
namespace {

constexpr Mistake transposes{"transposes", QT_TRANSLATE_NOOP("Mistake", "The grid is transposed: it is flipped over a "
                                                                        "diagonal, which is not a turn.")};
constexpr Mistake mirrors{"mirrors", QT_TRANSLATE_NOOP("Mistake", "The grid is mirrored, which is not a turn.")};
constexpr Mistake anticlockwise{"turns-anticlockwise", QT_TRANSLATE_NOOP("Mistake", "The grid turns anticlockwise.")};
constexpr Mistake halfTurn{"turns-by-half", QT_TRANSLATE_NOOP("Mistake", "The grid makes a half turn.")};

constexpr Mistake extraTurn{"one-turn-too-many", QT_TRANSLATE_NOOP("Mistake", "A loop turns the grid once too often.")};
constexpr Mistake noTurnBack{"no-turn-back", QT_TRANSLATE_NOOP("Mistake", "The grid is never turned back.")};
constexpr Mistake sameTurnsBack{
    "d-turns-back", QT_TRANSLATE_NOOP("Mistake", "The grid turns as many times after the rows as before them, which "
                                                 "does not always bring it back.")};
constexpr Mistake threeRows{"three-rows-only", QT_TRANSLATE_NOOP("Mistake", "Only three of the four rows move.")};
constexpr Mistake leftIgnored{"left-does-nothing",
                              QT_TRANSLATE_NOOP("Mistake", "Nothing happens for direction 0, the left: the rows move "
                                                           "only when the grid has to turn.")};

Board turned(Board board, int turns)
{
    for (int turn = 0; turn < turns; ++turn)
        board = rotated(board);
    return board;
}

auto turnedAndMirrored(int turns)
{
    return [turns](const Board &given) {
        Board board = turned(given, turns);
        for (int row = 0; row < board.size(); ++row)
            std::ranges::reverse(board.row(row));
        return board;
    };
}

/// A number of quarter turns for each direction.
using Turns = std::array<int, 4>;

struct Move {
    Turns before{0, 1, 2, 3};
    Turns after{0, 3, 2, 1};
    RowStep slide = slid;
    int skippedRow = -1;
    bool skipsLeft = false;

    Board operator()(Board board, Direction direction) const
    {
        board = turned(board, before[quarterTurns(direction)]);
        for (int row = 0; row < board.size(); ++row) {
            if (row != skippedRow && !(skipsLeft && direction == Direction::Left))
                std::ranges::copy(slide(board.rowCopy(row)), board.row(row).begin());
        }
        return turned(board, after[quarterTurns(direction)]);
    }
};

} // namespace

const std::vector<WrongAlgorithm<Board(const Board &)>> &wrongTurns()
{
    using enum Misconception;
    static const std::vector<WrongAlgorithm<Board(const Board &)>> all{
        {&anticlockwise, [](const Board &board) { return turned(board, 3); }, TurnedWrongWay},
        {&mirrors, turnedAndMirrored(0), Mirrored},
        {&transposes, turnedAndMirrored(1), Mirrored},
        {&mirrors, turnedAndMirrored(2), Mirrored},
        {&transposes, turnedAndMirrored(3), Mirrored},
        {&halfTurn, [](const Board &board) { return turned(board, 2); }},
    };
    return all;
}

const std::vector<WrongAlgorithm<Board(Board, Direction)>> &wrongMoves()
{
    static const auto all = [] {
        std::vector<WrongAlgorithm<Board(Board, Direction)>> moves{
            {&noTurnBack, Move{.after = {0, 0, 0, 0}}},
            {&sameTurnsBack, Move{.after = {0, 1, 2, 3}}},
            {&threeRows, Move{.skippedRow = Board::defaultSize - 1}},
            {&threeRows, Move{.skippedRow = 0}},
            {&leftIgnored, Move{.skipsLeft = true}},
        };
        for (const auto &slide : wrongSlides())
            moves.push_back({slide.mistake, Move{.slide = slide.run}, slide.misconception});
        // Either loop may run once more, with or without a test that spares the left move.
        for (const Turns &before : {Turns{0, 1, 2, 3}, Turns{1, 2, 3, 4}, Turns{0, 2, 3, 4}}) {
            for (const Turns &after : {Turns{0, 3, 2, 1}, Turns{1, 4, 3, 2}, Turns{0, 4, 3, 2}}) {
                if (before != Move().before || after != Move().after)
                    moves.push_back({&extraTurn, Move{before, after}});
            }
        }
        return moves;
    }();
    return all;
}

} // namespace atelier
