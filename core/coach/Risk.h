#pragma once

#include "core/rules/Move.h"

namespace atelier::coach {

/// The probability that the game is over after at most `tiles` new tiles, for a player who only tries to avoid that.
/// `slid` has just been moved and awaits the first of them.
///
/// It is shown as a probability, so it is worked out in full with the game's own move, apart from the pruned search.
double riskOfLosing(const Board &slid, Odds odds, int tiles);

} // namespace atelier::coach
