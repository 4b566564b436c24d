#pragma once

// The lesson's algorithm, written once. Play, the panel, exercises, commands and the coach all run this code; those
// that show it pass an observer.

#include "core/rules/Board.h"
#include "core/rules/Direction.h"
#include "core/rules/Odds.h"
#include "core/rules/Point.h"
#include "core/rules/Random.h"

#include <optional>

namespace atelier {

/// The lesson's `decale_zeros`: [2,2,0,4] becomes [2,2,4,0].
///
/// It runs from the right, so that removing a zero never moves a cell that is still to be looked at.
template <class Observer = NoObserver>
void shiftZeros(std::span<Tile> row, Observer &&observe = {})
{
    const int last = static_cast<int>(row.size()) - 1;
    for (int n = last - 1; n >= 0; --n) {
        observe(Point::ShiftLoop, n);
        observe(Point::ShiftTest, n);
        if (row[n] == 0) {
            for (int cell = n; cell < last; ++cell)
                std::swap(row[cell], row[cell + 1]);
            observe(Point::ShiftRemove, n);
            observe(Point::ShiftAppend, n);
        }
    }
    observe(Point::ShiftReturn);
}

/// The lesson's `addition`: [2,2,4,0] becomes [4,0,4,0]. Returns the points won.
///
/// The hole that a merge leaves is what stops a tile from merging twice, so closing it is a separate step.
template <class Observer = NoObserver>
Score addNeighbours(std::span<Tile> row, Observer &&observe = {})
{
    Score gained = 0;
    for (int n = 0; n + 1 < static_cast<int>(row.size()); ++n) {
        observe(Point::AddLoop, n);
        observe(Point::AddTest, n);
        if (row[n] == row[n + 1]) {
            row[n] += row[n + 1];
            gained += row[n];
            observe(Point::AddSum, n);
            row[n + 1] = 0;
            observe(Point::AddClear, n);
        }
    }
    observe(Point::AddReturn);
    return gained;
}

/// One row of a left move: shift, add, shift again. Returns the points won.
template <class Observer = NoObserver>
Score slideRow(std::span<Tile> row, Observer &&observe = {})
{
    shiftZeros(row, observe);
    observe(Point::Shift);
    const Score gained = addNeighbours(row, observe);
    observe(Point::Add);
    shiftZeros(row, observe);
    observe(Point::ShiftAgain);
    return gained;
}

/// Where a clockwise quarter turn takes a cell.
constexpr Cell turned(Cell cell, int size)
{
    return {cell.column, size - 1 - cell.row};
}

/// The lesson's `rotation_matrice`: a new board, a quarter turn clockwise.
template <class Observer = NoObserver>
Board rotated(const Board &board, Observer &&observe = {})
{
    const int size = board.size();
    Board result(size);
    observe(Point::RotateNew);
    for (int x = 0; x < size; ++x) {
        observe(Point::RotateRows, x);
        for (int y = 0; y < size; ++y) {
            observe(Point::RotateColumns, x, y);
            const Cell target = turned({x, y}, size);
            result.at(target.row, target.column) = board.at(x, y);
            observe(Point::RotateCopy, x, y);
        }
    }
    observe(Point::RotateReturn);
    return result;
}

/// The turns that put the board back as the player saw it: none for left.
constexpr int turnsBack(Direction direction)
{
    return (4 - quarterTurns(direction)) % 4;
}

/// The lesson's `deplace_tuiles`. Places no new tile; returns the points won.
template <class Observer = NoObserver>
Score moveTiles(Board &board, Direction direction, Observer &&observe = {})
{
    for (int t = 0; t < quarterTurns(direction); ++t) {
        observe(Point::TurnLoop, t);
        board = rotated(board, observe);
        observe(Point::Turn, t);
    }
    Score gained = 0;
    for (int i = 0; i < board.size(); ++i) {
        observe(Point::RowLoop, i);
        observe(Point::RowTake);
        gained += slideRow(board.row(i), observe);
        observe(Point::RowStore);
    }
    for (int t = 0; t < turnsBack(direction); ++t) {
        observe(Point::BackLoop, t);
        board = rotated(board, observe);
        observe(Point::TurnBack, t);
    }
    return gained;
}

struct Spawn {
    Cell cell;
    Tile value = 0;

    bool operator==(const Spawn &) const = default;
};

/// The lesson's `place_tuile_aleatoire`, with fair draws. The board must have an empty cell.
///
/// The order of the draws (row, column, then value) is part of what a seed means.
template <class Observer = NoObserver>
Spawn placeRandomTile(Board &board, Random &random, Odds odds, Observer &&observe = {})
{
    Cell cell;
    do {
        cell.row = random.below(board.size());
        cell.column = random.below(board.size());
        observe(Point::SpawnDraw, cell.row, cell.column);
        observe(Point::SpawnTest, cell.row, cell.column);
    } while (board.at(cell.row, cell.column) != 0);
    const Tile value = random.below(choiceCount(odds)) == choiceCount(odds) - 1 ? 4 : 2;
    board.at(cell.row, cell.column) = value;
    observe(Point::SpawnPlace, cell.row, cell.column);
    return {cell, value};
}

/// The lesson's `verifie_fin`: no equal neighbours in a row or a column, and no empty cell.
template <class Observer = NoObserver>
bool isDead(const Board &board, Observer &&observe = {})
{
    const auto finds = [&](Point test, Point found, Cell offset) {
        for (int x = 0; x + offset.row < board.size(); ++x) {
            for (int y = 0; y + offset.column < board.size(); ++y) {
                observe(test, x, y);
                const Tile wanted = offset == Cell{} ? 0 : board.at(x + offset.row, y + offset.column);
                if (board.at(x, y) == wanted) {
                    observe(found, x, y);
                    return true;
                }
            }
        }
        return false;
    };
    if (finds(Point::EndRowTest, Point::EndRowFound, {0, 1}) ||
        finds(Point::EndColumnTest, Point::EndColumnFound, {1, 0}) ||
        finds(Point::EndZeroTest, Point::EndZeroFound, {}))
        return false;
    observe(Point::EndDead);
    return true;
}

} // namespace atelier
