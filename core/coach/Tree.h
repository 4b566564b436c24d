#pragma once

// One level of the coach's tree, with values that a pupil can count on the board. It works on any board.

#include "core/rules/Game.h"

namespace atelier::coach {

enum class Measure : std::uint8_t {
    /// The same for every new tile of a move, so the average teaches little.
    EmptyCells,
    /// The most empty cells that the next move can leave: 0 only if the game is over.
    EmptyCellsAfterNextMove
};

/// A new tile that may come.
struct Outcome {
    Spawn spawn;
    double probability = 0;
    /// With the new tile.
    Board board;
    int value = 0;
};

struct Branch {
    /// Before the new tile.
    Board slid;
    Score gained = 0;
    /// Cell after cell in reading order, the 2 before the 4.
    std::vector<Outcome> outcomes;
    /// Of the outcomes' values, weighted by their probabilities.
    double average = 0;
};

struct Tree {
    /// In the order of `allDirections`; nothing for a direction that moves nothing.
    std::array<std::optional<Branch>, 4> branches;
    /// The first of the highest averages. The coach looks further, and may prefer another move.
    std::optional<Direction> best;
};

Tree oneLevel(const Board &board, Odds odds, Measure measure = Measure::EmptyCellsAfterNextMove);

} // namespace atelier::coach
