#pragma once

#include "core/coach/Patterns.h"

#include <optional>

namespace atelier::coach {

/// Learns the weights of Patterns.h by playing with no search, and moving each board's risk towards that of the boards
/// that followed it (temporal-difference learning). The sum of a board's weights is the logit of its risk.
class Learner {
public:
    /// Each stage adds this much to the sum of the tiles. After the last, 32768 counts as 16384 and the game goes
    /// round.
    static constexpr int stageSum = 256;
    static constexpr int stageCount = 128;
    using Survival = std::array<double, stageCount>;

    /// Returns the share of games that got through each stage.
    Survival learn(std::int64_t moves, float rate);
    float weight(int index) const { return m_weights[index].value; }

private:
    static constexpr int startsKept = 256;

    /// A weight learns fast while its errors keep one sign, and slowly once they cancel out.
    struct Weight {
        float value = 0;
        float errors = 0;
        float absoluteErrors = 0;
    };

    struct Move {
        Packed slid = 0;
        float risk = 0;
    };

    /// The latest boards that entered a stage. Games start from them, or late stages would hardly be played.
    struct Stage {
        std::array<Packed, startsKept> starts{};
        std::int64_t entered = 0;
        std::int64_t moves = 0;
        std::int64_t losses = 0;
    };

    float logitOf(const patterns::Indices &indices) const;
    std::optional<Move> bestMove(Packed board) const;
    Packed withNewTile(Packed slid);
    int pickStage();
    int playFrom(int stage, float rate);
    void correct(std::span<const Packed> path, float lastRisk, float rate);

    std::array<Weight, patterns::weightCount> m_weights{};
    std::array<Stage, stageCount> m_stages{};
    Random m_random;
};

} // namespace atelier::coach
