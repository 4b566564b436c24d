#include "core/rules/Move.h"
#include "core/storage/BoardJson.h"
#include "core/workshop/Diagnosis.h"

#include <algorithm>

namespace atelier::workshop::diagnosis {
namespace {

constexpr int last = side - 1;

constexpr Mistake transposes{"transposes", QT_TRANSLATE_NOOP("Mistake", "The grid is transposed: it is flipped over a "
                                                                        "diagonal, which is not a turn.")};
constexpr Mistake mirrors{"mirrors", QT_TRANSLATE_NOOP("Mistake", "The grid is mirrored, which is not a turn.")};
constexpr Mistake anticlockwise{"turns-anticlockwise", QT_TRANSLATE_NOOP("Mistake", "The grid turns anticlockwise.")};
constexpr Mistake halfTurn{"turns-by-half", QT_TRANSLATE_NOOP("Mistake", "The grid makes a half turn.")};
constexpr Mistake inPlace{"writes-into-grid",
                          QT_TRANSLATE_NOOP("Mistake", "The function writes into the very rows that it is reading, so "
                                                       "tiles are doubled or lost.")};
constexpr Mistake indexFour{"index-4",
                            QT_TRANSLATE_NOOP("Mistake", "An index reaches 4, one past the edge of the grid.")};
constexpr Mistake stopsAtTwo{
    "loops-stop-at-2", QT_TRANSLATE_NOOP("Mistake", "A loop stops at 2: the last row or column is never copied.")};

constexpr Mistake extraTurn{"one-turn-too-many", QT_TRANSLATE_NOOP("Mistake", "A loop turns the grid once too often.")};
constexpr Mistake noTurnBack{"no-turn-back", QT_TRANSLATE_NOOP("Mistake", "The grid is never turned back.")};
constexpr Mistake sameTurnsBack{
    "d-turns-back", QT_TRANSLATE_NOOP("Mistake", "The grid turns as many times after the rows as before them, which "
                                                 "does not always bring it back.")};
constexpr Mistake noFirstShift{"no-first-shift",
                               QT_TRANSLATE_NOOP("Mistake", "The rows are not shifted before the addition, so tiles "
                                                            "with a gap between them do not merge.")};
constexpr Mistake noSecondShift{"no-second-shift",
                                QT_TRANSLATE_NOOP("Mistake", "The holes that the addition leaves stay open.")};
constexpr Mistake noAddition{"no-addition", QT_TRANSLATE_NOOP("Mistake", "The tiles slide, but are never added.")};
constexpr Mistake threeRows{"three-rows-only", QT_TRANSLATE_NOOP("Mistake", "Only three of the four rows move.")};
constexpr Mistake leftIgnored{"left-does-nothing",
                              QT_TRANSLATE_NOOP("Mistake", "Nothing happens for direction 0, the left: the rows move "
                                                           "only when the grid has to turn.")};

bool copiesTo(const Evidence &evidence, Cell (*target)(int x, int y))
{
    return evidence.behavesLike([target](const Case &given) {
        Board result;
        for (int cell = 0; cell < result.cellCount(); ++cell)
            result.cells()[result.indexOf(target(cell / side, cell % side))] = given.board.cells()[cell];
        return toJson(result);
    });
}

/// A cell that is missing or undefined reads as 0.
Board loosely(const QJsonValue &grid, int firstColumn = 0)
{
    Board board;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        board.cells()[cell] = grid[cell / side][firstColumn + cell % side].toInteger();
    return board;
}

/// Whether the turn is right but for an edge that is lost, in a result that may have shrunk or been shifted with it.
bool losesAnEdge(const Evidence &evidence, int row, int column, int firstColumn = 0)
{
    return evidence.always([&](int index) {
        Board right = rotated(evidence.given(index).board);
        for (int cell = 0; cell < right.cellCount(); ++cell) {
            if (cell / side == row || cell % side == column)
                right.cells()[cell] = 0;
        }
        return loosely(evidence.got(index), firstColumn) == right;
    });
}

bool overwritesItself(const Evidence &evidence)
{
    const auto losesTiles = [&](int index) {
        const std::optional<Board> got = numbersOf(evidence.got(index));
        return got && !std::ranges::is_permutation(got->cells(), evidence.given(index).board.cells());
    };
    return evidence.always([&](int index) { return evidence.result(index).reusesRows; }) && evidence.ever(losesTiles);
}

struct Move {
    const Mistake *mistake;
    /// For each direction.
    std::array<int, 4> turns{0, 1, 2, 3};
    std::array<int, 4> back{0, 3, 2, 1};
    std::string_view steps = "sas";
    int skippedRow = -1;

    QJsonValue operator()(const Case &given) const
    {
        const int direction = quarterTurns(given.direction.value_or(Direction::Left));
        Board board = given.board;
        for (int turn = 0; turn < turns[direction]; ++turn)
            board = rotated(board);
        for (int row = 0; row < side && (mistake != &leftIgnored || direction > 0); ++row) {
            for (const char step : row == skippedRow ? "" : steps) {
                if (step == 's')
                    shiftZeros(board.row(row));
                else
                    addNeighbours(board.row(row));
            }
        }
        for (int turn = 0; turn < back[direction]; ++turn)
            board = rotated(board);
        return toJson(board);
    }
};

std::vector<Move> moves()
{
    std::vector<Move> all{
        {.mistake = &noTurnBack, .back = {0, 0, 0, 0}}, {.mistake = &sameTurnsBack, .back = {0, 1, 2, 3}},
        {.mistake = &noFirstShift, .steps = "as"},      {.mistake = &noSecondShift, .steps = "sa"},
        {.mistake = &noAddition, .steps = "s"},         {.mistake = &threeRows, .skippedRow = last},
        {.mistake = &threeRows, .skippedRow = 0},       {&leftIgnored},
    };
    // Either loop may run once more, with or without a test that spares the left move.
    using Turns = std::array<int, 4>;
    for (const Turns &turns : {Turns{0, 1, 2, 3}, Turns{1, 2, 3, 4}, Turns{0, 2, 3, 4}}) {
        for (const Turns &back : {Turns{0, 3, 2, 1}, Turns{1, 4, 3, 2}, Turns{0, 4, 3, 2}})
            all.push_back({&extraTurn, turns, back});
    }
    return all;
}

} // namespace

const Mistake *ofRotate(const Evidence &evidence)
{
    using Target = Cell (*)(int, int);
    const std::array<std::pair<const Mistake *, Target>, 6> copies{{
        {&transposes,
         [](int x, int y) {
             return Cell{y, x};
         }},
        {&transposes,
         [](int x, int y) {
             return Cell{last - y, last - x};
         }},
        {&mirrors,
         [](int x, int y) {
             return Cell{x, last - y};
         }},
        {&mirrors,
         [](int x, int y) {
             return Cell{last - x, y};
         }},
        {&anticlockwise,
         [](int x, int y) {
             return Cell{last - y, x};
         }},
        {&halfTurn,
         [](int x, int y) {
             return Cell{last - x, last - y};
         }},
    }};
    for (const auto &[mistake, target] : copies) {
        if (copiesTo(evidence, target))
            return mistake;
    }
    if (neverReturns(evidence))
        return &returnsNothing;
    if (evidence.always([&](int index) { return evidence.result(index).sharedRows; }))
        return &sharedRows;
    if (overwritesItself(evidence))
        return &inPlace;
    if (stopsAtIndexFour(evidence) || losesAnEdge(evidence, -1, -1, 1))
        return &indexFour;
    for (const auto &[row, column] : {Cell{last, -1}, {-1, 0}, {-1, last}, {last, 0}, {last, last}}) {
        if (losesAnEdge(evidence, row, column) || (column == 0 && losesAnEdge(evidence, row, column, -1)))
            return &stopsAtTwo;
    }
    return nullptr;
}

const Mistake *ofMove(const Evidence &evidence)
{
    for (const Move &move : moves()) {
        if (evidence.behavesLike(move))
            return move.mistake;
    }
    return nullptr;
}

} // namespace atelier::workshop::diagnosis
