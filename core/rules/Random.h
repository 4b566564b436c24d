#pragma once

#include <cstdint>

namespace atelier {

using Seed = std::uint32_t;

/// The SplitMix64 generator. The standard distributions differ between libraries, and a seed must give the same game
/// everywhere and in every release: nothing here may change.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to `bound` − 1, each as likely as the others to within 2^−32.
    constexpr int below(int bound) { return static_cast<int>(((next() >> 32U) * bound) >> 32U); }

    /// From 0 to 1, without 1.
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool operator==(const Random &) const = default;

private:
    std::uint64_t m_state;
};

} // namespace atelier
