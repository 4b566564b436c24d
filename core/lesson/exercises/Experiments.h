#pragma once

#include "core/rules/Trace.h"

/// The lesson's "what if" activities: ways of doing it that the game does not use.
namespace atelier {

/// What a pupil may write for each of the two indices of the rotation.
enum class IndexChoice { X, Y, LastMinusX, LastMinusY };

struct IndexMapping {
    IndexChoice row;
    IndexChoice column;

    Cell destination(Cell cell, int size) const;
    /// The board before and after copying every cell, ready to animate. A tile that is overwritten has no place.
    std::pair<Frame, Frame> apply(const Board &board) const;
    /// "clockwise", "anticlockwise", "half", "same", "mirror", "diagonal" or "collision".
    const char *effect() const;
};

struct DrawCounts {
    std::array<int, 16> cells{};
    int fours = 0;
};

/// Places a tile on an empty 4×4 board again and again, as the game does.
DrawCounts drawFairly(Random &random, int draws);
/// The same with the lesson's `toFixed(0)`, which rounds to the nearest and so halves the chances of both ends.
DrawCounts drawByRounding(Random &random, int draws);

} // namespace atelier
