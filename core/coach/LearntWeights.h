#pragma once

#include <bit>
#include <cstdint>

namespace atelier::coach {

/// The bytes of learnt-weights.bin, which tests/bench/coach/Trainer.cpp writes: a signed one for each weight of
/// Patterns.h. They are part of the program, so that nothing is loaded and only those in use take memory.
extern const std::uint64_t learntWords[];

inline std::int8_t learntWeight(std::uint32_t index)
{
    static_assert(std::endian::native == std::endian::little);
    return static_cast<std::int8_t>(reinterpret_cast<const char *>(learntWords)[index]);
}

/// How many of a weight's units make one logit.
inline constexpr int weightUnits = 100;

} // namespace atelier::coach
