#pragma once

namespace atelier::coach {

/// The bytes of learnt-weights.bin, which tests/bench/coach/Trainer.cpp writes: a signed one for each weight of
/// Patterns.h. They are part of the program, so that nothing is loaded and only those in use take memory.
extern const char learntWeights[];

/// How many of a weight's units make one logit.
inline constexpr int weightUnits = 100;

} // namespace atelier::coach
