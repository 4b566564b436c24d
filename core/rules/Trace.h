#pragma once

#include "core/rules/Game.h"

namespace atelier {

enum class StepKind : std::uint8_t { Rotate, Shift, Add, ShiftAgain, Spawn, EndCheck };

/// The name used by commands and QML, never translated.
const char *nameOf(StepKind kind);

/// The kind of step that ends at this point, if one does.
std::optional<StepKind> stepEndingAt(Point point);

/// For each cell of the board before the move, the index of the cell that its tile is in now, or −1 if it had none.
using Places = std::array<std::int8_t, Board::maxCells>;

/// The state of a move after one line of the algorithm.
struct Frame {
    Point point = Point::Start;
    /// The grid, turned as it then is.
    Board board;
    Places places{};
    /// Points won since the move began.
    Score gained = 0;
    /// The step that this line belongs to, counted from 1; 0 before the move.
    int step = 0;
    /// Quarter turns completed, both ways.
    int turns = 0;
    // The lesson's variables, or −1 where they have no meaning.
    int t = -1;
    int i = -1;
    int n = -1;
    int x = -1;
    int y = -1;
};

/// A record of one real turn of play: the move, the new tile and the end check.
struct Trace {
    Direction direction = Direction::Left;
    Game before;
    Game after;
    std::optional<Spawn> spawn;
    bool dead = false;
    /// Starts with the board before the move.
    std::vector<Frame> frames;
    /// For each step, the index of the frame that ends it. Step 0 is the start.
    std::vector<int> stepEnds;

    int stepCount() const { return static_cast<int>(stepEnds.size()) - 1; }
    /// The steps of `deplace_tuiles` alone, without the new tile and the end check.
    int slideStepCount() const { return stepCount() - 2; }
    const Frame &frameAfter(int step) const { return frames[stepEnds[step]]; }
    /// `step` counts from 1.
    StepKind kindOf(int step) const { return *stepEndingAt(frameAfter(step).point); }
};

Trace traceMove(const Game &game, Direction direction);

} // namespace atelier
