#include "core/workshop/Cases.h"

#include "core/rules/Game.h"
#include "core/storage/BoardJson.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <set>

namespace atelier::workshop {
namespace {

constexpr Tile largestTile = 131072;
constexpr int cellCount = side * side;
using Boards = std::vector<Board>;

/// Fewer tiles, then smaller ones.
auto complexity(std::span<const Tile> tiles)
{
    return std::pair(std::ranges::count_if(tiles, [](Tile tile) { return tile != 0; }),
                     std::reduce(tiles.begin(), tiles.end()));
}

void addRowsOf(const std::vector<Tile> &values, std::set<Row, std::greater<>> &rows)
{
    for (const Tile a : values) {
        for (const Tile b : values) {
            for (const Tile c : values) {
                for (const Tile d : values)
                    rows.insert({a, b, c, d});
            }
        }
    }
}

std::vector<Case> rowCases(bool shiftedOnly)
{
    // Four values and the zero make every pattern of equal, larger and smaller tiles.
    std::set<Row, std::greater<>> rows;
    addRowsOf({0, 2, 4, 8, 16}, rows);
    addRowsOf({0, 2, largestTile}, rows);
    for (Tile tile = 32; tile <= largestTile; tile *= 2) {
        addRowsOf(shiftedOnly ? Row{0, tile / 2, tile} : Row{0, tile}, rows);
        rows.insert({{0, tile / 2, 0, tile}, {tile, 0, tile / 2, 2}});
    }
    std::vector<Case> cases;
    for (const Row &row : rows) {
        if (!shiftedOnly || std::ranges::is_partitioned(row, [](Tile tile) { return tile != 0; }))
            cases.push_back({row});
    }
    std::ranges::stable_sort(cases, {}, [](const Case &each) { return complexity(each.row); });
    return cases;
}

Board with(Board board, std::initializer_list<std::pair<int, Tile>> tiles)
{
    for (const auto &[cell, tile] : tiles)
        board.cells()[cell] = tile;
    return board;
}

Board chequerboard(Tile first, Tile second)
{
    Board board;
    for (int cell = 0; cell < cellCount; ++cell)
        board.cells()[cell] = (cell / side + cell % side) % 2 == 0 ? first : second;
    return board;
}

void addEachCell(Boards &boards, const Board &base, Tile tile)
{
    for (int cell = 0; cell < cellCount; ++cell)
        boards.push_back(with(base, {{cell, tile}}));
}

/// Every two cells of one row or column that are at most `reach` apart.
void addEachPair(Boards &boards, const Board &base, Tile first, Tile second, int reach)
{
    for (int cell = 0; cell < cellCount; ++cell) {
        for (int gap = 1; gap <= reach; ++gap) {
            if (cell % side + gap < side)
                boards.push_back(with(base, {{cell, first}, {cell + gap, second}}));
            if (cell / side + gap < side)
                boards.push_back(with(base, {{cell, first}, {cell + gap * side, second}}));
        }
    }
}

/// Few different tiles on a board, so that many are equal; between them, the boards hold every tile.
void addRandom(Boards &boards, int count, int kinds, int emptyInTen)
{
    constexpr int powers = 17;
    Random random(count + kinds + emptyInTen);
    for (int made = 0; made < count; ++made) {
        Board board;
        const int lowest = 1 + made % (powers - kinds + 1);
        for (Tile &tile : board.cells())
            tile = random.below(10) < emptyInTen ? 0 : Tile{1} << (lowest + random.below(kinds));
        if (!board.isEmpty())
            boards.push_back(board);
    }
}

Boards moveBoards()
{
    Boards boards;
    addEachCell(boards, {}, 2);
    addEachPair(boards, {}, 2, 2, side - 1);
    for (const Row &pattern : {Row{2, 4, 0, 0}, Row{2, 2, 2, 0}, Row{2, 2, 4, 0}, Row{2, 2, 2, 2}}) {
        for (int line = 0; line < side; ++line) {
            Board board;
            std::ranges::copy(pattern, board.row(line).begin());
            boards.insert(boards.end(), {board, rotated(board)});
        }
    }
    boards.insert(boards.end(), {chequerboard(2, 4), exampleOf(Function::Move).board});
    addRandom(boards, 30, 3, 3);
    addRandom(boards, 6, 3, 0);
    return boards;
}

Boards endBoards()
{
    const Board dead = chequerboard(2, 4);
    Boards boards{dead};
    addEachCell(boards, dead, 0);
    addEachPair(boards, dead, 8, 8, side - 1);
    addEachCell(boards, dead, 8);
    addEachCell(boards, {}, 2);
    for (Tile tile = 8; tile <= largestTile; tile *= 2)
        boards.insert(boards.end(), {chequerboard(tile, tile / 2), with(dead, {{5, tile}, {6, tile}}),
                                     with(dead, {{9, tile}, {13, tile}})});
    addRandom(boards, 80, 12, 0);
    addRandom(boards, 30, 12, 1);
    return boards;
}

Boards valueBoards()
{
    Boards boards;
    for (const Tile tile : {2, 4})
        addEachCell(boards, {}, tile);
    addEachPair(boards, {}, 8, 16, side - 1);
    addEachPair(boards, {}, 16, 8, side - 1);
    addEachCell(boards, chequerboard(2, 4), 8);
    for (Tile tile = 8; tile <= largestTile; tile *= 2)
        boards.push_back(with({}, {{0, tile / 2}, {cellCount - 2, tile}}));
    addRandom(boards, 30, 6, 3);
    addRandom(boards, 20, 17, 0);
    return boards;
}

Boards placeBoards()
{
    // Enough that the rarest cell of the lesson's uneven draw is missed less than once in a million.
    constexpr int drawsOnEmptyBoard = 600;
    constexpr int drawsOnLastCell = 10;
    Boards boards(drawsOnEmptyBoard);
    // No 2 and no 4, so that an overwritten tile always shows.
    for (int draw = 0; draw < drawsOnLastCell; ++draw)
        addEachCell(boards, chequerboard(8, 16), 0);
    addRandom(boards, 40, 4, 5);
    std::erase_if(boards, [](const Board &board) { return board.emptyCount() == 0; });
    return boards;
}

Boards startBoards()
{
    // Enough that two tiles drawn with no care for each other meet.
    constexpr int restarts = 250;
    Boards boards(restarts, chequerboard(8, 16));
    boards.insert(boards.end(), {Board(), exampleOf(Function::Start).board});
    return boards;
}

std::vector<Case> makeCases(Function function)
{
    if (takesRow(function))
        return rowCases(function == Function::Add);
    const bool draws = function == Function::Place || function == Function::Start;
    Boards boards = function == Function::Move    ? moveBoards()
                    : function == Function::End   ? endBoards()
                    : function == Function::Place ? placeBoards()
                    : function == Function::Start ? startBoards()
                                                  : valueBoards();
    // For the others, the order in which the boards are made is already the most telling.
    if (!draws && function != Function::End)
        std::ranges::stable_sort(boards, {}, [](const Board &board) { return complexity(board.cells()); });
    std::vector<Case> cases;
    for (const Board &board : boards) {
        if (function != Function::Move) {
            cases.push_back({{}, board, {}, draws ? std::optional<int>(cases.size()) : std::nullopt});
            continue;
        }
        for (const Direction direction : allDirections)
            cases.push_back({{}, board, direction});
    }
    return cases;
}

} // namespace

QJsonObject Case::request() const
{
    if (!row.empty())
        return {{"row", toJson(row)}};
    QJsonObject object{{"grid", toJson(board)}};
    if (direction)
        object["direction"] = quarterTurns(*direction);
    if (seed)
        object["seed"] = *seed;
    return object;
}

QJsonValue Case::input() const
{
    if (direction)
        return QJsonObject{{"board", toJson(board)}, {"direction", quarterTurns(*direction)}};
    return row.empty() ? toJson(board) : toJson(row);
}

const std::vector<Case> &casesOf(Function function)
{
    static std::array<std::vector<Case>, allFunctions.size()> cases;
    static std::array<std::once_flag, allFunctions.size()> made;
    std::call_once(made[indexOf(function)], [function] { cases[indexOf(function)] = makeCases(function); });
    return cases[indexOf(function)];
}

Case exampleOf(Function function)
{
    if (takesRow(function))
        return {function == Function::Shift ? Row{2, 2, 0, 4} : Row{2, 2, 4, 0}};
    return {{},
            Board::fromRows({{2, 2, 0, 4}, {4, 2, 0, 2}, {4, 0, 0, 8}, {0, 4, 4, 0}}),
            function == Function::Move ? std::optional(Direction::Left) : std::nullopt,
            1};
}

QJsonValue expectedOf(Function function, const Case &given)
{
    Row row = given.row;
    Board board = given.board;
    Random random(given.seed.value_or(0));
    switch (function) {
    case Function::Shift:
        shiftZeros(row);
        return toJson(row);
    case Function::Add:
        addNeighbours(row);
        return toJson(row);
    case Function::Rotate:
        return toJson(rotated(board));
    case Function::Move:
        moveTiles(board, given.direction.value_or(Direction::Left));
        return toJson(board);
    case Function::Maximum:
        return static_cast<qint64>(board.largest());
    case Function::Place:
        placeRandomTile(board, random, Odds::Lesson);
        return toJson(board);
    case Function::End:
        return isDead(board);
    case Function::Start:
        break;
    }
    return toJson(startGame({.seed = static_cast<Seed>(random.next())}).board);
}

} // namespace atelier::workshop
