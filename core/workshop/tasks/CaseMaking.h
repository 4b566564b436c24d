#pragma once

#include "core/workshop/run/Case.h"

namespace atelier::workshop {

// What the tasks make their cases from.

inline constexpr Tile largestTile = 131072;
inline constexpr int cellCount = side * side;
using Boards = std::vector<Board>;

/// Every pattern of equal, larger and smaller tiles, with tiles of every size.
std::vector<Case> rowCases(bool shiftedOnly);

/// The lesson's worked example.
Board exampleBoard();
Board with(Board board, std::initializer_list<std::pair<int, Tile>> tiles);
Board chequerboard(Tile first, Tile second);
void addEachCell(Boards &boards, const Board &base, Tile tile);
/// Every two cells of one row or column.
void addEachPair(Boards &boards, const Board &base, Tile first, Tile second);
/// Few different tiles on a board, so that many are equal; between them, the boards hold every tile.
void addRandom(Boards &boards, int count, int kinds, int emptyInTen);
Boards simplestFirst(Boards boards);

std::vector<Case> gridCases(const Boards &boards);
/// Each with a seed of its own.
std::vector<Case> drawCases(const Boards &boards);
/// For a function that only reads the grid: one tile in each place, and pairs in both orders.
const std::vector<Case> &readingCases();

} // namespace atelier::workshop
