#pragma once

// Why one move is better than another, as facts that a player can check on the board. Sentences are made elsewhere.

#include "core/coach/Coach.h"

namespace atelier::coach {

/// Each kind holds for the worse move and not for the better one. The weightiest come first.
enum class ReasonKind : std::uint8_t {
    /// A new `tile` (either, if 0) in the one empty cell ends the game, with `probability`.
    EndsGame,
    /// The game is lost within `riskMoves` moves with `probability`, against `betterProbability`.
    Riskier,
    /// The largest `tile` leaves its corner.
    LeavesCorner,
    /// With `probability`, the new tile allows only moves that take the largest `tile` out of its corner.
    MayForceOutOfCorner,
    /// The better move brings the largest `tile` to a corner.
    MissesCorner,
    /// The largest `tile` leaves the edge of the board.
    LeavesEdge,
    /// The better move merges two of `tile`.
    MissesMerge,
    /// A row or a column whose tiles only rose or only fell no longer does.
    BreaksRow,
    BreaksColumn,
    /// The better move leaves two of `tile` side by side.
    MissesPair,
    /// `tile` ends up with only much larger neighbours.
    ShutsIn,
    /// `count` empty cells are left, against `betterCount`.
    FewerEmptyCells,
    /// None of the above, and after either move the next tile ends the game with `probability`.
    AsRisky,
    /// None of the above: the search, `count` moves deep, finds worse boards.
    WorseLater,
    /// In a hint only: `better` is the only move, or `worse` is worth as much.
    OnlyMove,
    AsGood,
};

/// The name used by commands, never translated.
const char *nameOf(ReasonKind kind);

/// A probability in its lowest terms.
struct Fraction {
    int times = 0;
    int outOf = 1;

    bool operator==(const Fraction &) const = default;
};

struct Reason {
    ReasonKind kind = ReasonKind::WorseLater;
    Direction better = Direction::Left;
    Direction worse = Direction::Left;
    Tile tile = 0;
    /// The cells to point at. For the kinds named Misses…, they are on the board once `better` has slid; for
    /// `LeavesCorner`, on the board before the move; for the others, on the board once `worse` has slid.
    std::vector<Cell> cells{};
    double probability = 0;
    double betterProbability = 0;
    /// `probability`, for the kinds that depend on one new tile.
    Fraction chance{};
    int count = 0;
    int betterCount = 0;

    bool operator==(const Reason &) const = default;
};

inline constexpr int mostReasons = 3;

/// Why `played` is worse than the advised move: from one to `mostReasons`, or none if it is worth as much. `advice` is
/// for this board and these odds, and `played` moves something.
std::vector<Reason> reasonsAgainst(Direction played, const Board &board, Odds odds, const Advice &advice);

/// Why the advised move is better than the others: from one to `mostReasons`, or none if no move is possible.
std::vector<Reason> reasonsFor(const Board &board, Odds odds, const Advice &advice);

} // namespace atelier::coach
