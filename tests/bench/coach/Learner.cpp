#include "tests/bench/coach/Learner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace atelier::coach {
namespace {

/// A loss this many moves away counts about a third as much as one now.
constexpr float horizon = 400;
/// Between the lesson's odds and the classic ones, since the weights serve both.
constexpr int tilesForAFour = 8;
constexpr int movesOfAGame = 260;
/// Boards are corrected soon after they are played, while their weights are still in the processor's cache.
constexpr std::size_t movesOfACorrection = 13;

float riskOf(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

int stageOf(Packed board)
{
    int sum = 0;
    for (; board != 0; board >>= 4)
        sum += 1 << (board & 15) & ~1;
    return std::min(sum / Learner::stageSum, Learner::stageCount - 1);
}

} // namespace

Learner::Survival Learner::learn(std::int64_t moves, float rate)
{
    // Old errors fade, as they were made by weaker play.
    for (Weight &weight : m_weights) {
        weight.errors /= 2;
        weight.absoluteErrors /= 2;
    }
    while (moves > 0)
        moves -= playFrom(pickStage(), rate);
    Survival survival{};
    std::ranges::transform(m_stages, survival.begin(), [](Stage &stage) {
        const double movesOfAStage = stageSum / (2 + 2.0 / tilesForAFour);
        const auto losses = static_cast<double>(std::exchange(stage.losses, 0));
        const auto played = static_cast<double>(std::exchange(stage.moves, 0));
        return played == 0 ? 0 : std::exp(-movesOfAStage * losses / played);
    });
    return survival;
}

float Learner::logitOf(const patterns::Indices &indices) const
{
    std::array<float, 4> sums{};
    for (std::size_t index = 0; index < indices.size(); index += 4) {
        sums[0] += m_weights[indices[index]].value;
        sums[1] += m_weights[indices[index + 1]].value;
        sums[2] += m_weights[indices[index + 2]].value;
        sums[3] += m_weights[indices[index + 3]].value;
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

std::optional<Learner::Move> Learner::bestMove(Packed board) const
{
    // All the weights are asked for before any is needed: waiting for memory takes most of the time.
    std::array<Packed, 4> slides = Slides::tables().all(board);
    const auto count = std::remove(slides.begin(), slides.end(), board) - slides.begin();
    std::array<patterns::Indices, 4> indices;
    for (int move = 0; move < count; ++move) {
        indices[move] = patterns::indicesOf(slides[move]);
        for (const std::uint32_t index : indices[move])
            __builtin_prefetch(&m_weights[index]);
    }
    if (count == 0)
        return std::nullopt;
    std::array<float, 4> logits{};
    for (int move = 0; move < count; ++move)
        logits[move] = logitOf(indices[move]);
    const auto best = std::min_element(logits.begin(), logits.begin() + count);
    return Move{slides[best - logits.begin()], riskOf(*best)};
}

Packed Learner::withNewTile(Packed slid)
{
    Packed cells = emptyCellsOf(slid);
    for (int skipped = m_random.below(std::popcount(cells)); skipped > 0; --skipped)
        cells &= cells - 1;
    return slid | Packed{m_random.below(tilesForAFour) == 0 ? 2U : 1U} << std::countr_zero(cells);
}

/// Each bit of a stage's number is a large tile in the way, and games are lost where there are many.
int Learner::pickStage()
{
    const auto share = [](unsigned stage) { return 2 + std::popcount(stage) * std::popcount(stage); };
    while (true) {
        const int stage = m_random.below(stageCount);
        if ((stage == 0 || m_stages[stage].entered > 0) && m_random.below(share(stageCount - 1)) < share(stage))
            return stage;
    }
}

int Learner::playFrom(int stage, float rate)
{
    const int starts = static_cast<int>(std::min<std::int64_t>(m_stages[stage].entered, startsKept));
    Packed board = stage == 0 ? withNewTile(withNewTile(0)) : m_stages[stage].starts[m_random.below(starts)];
    std::vector<Packed> path;
    for (int moves = 0;; ++moves) {
        const std::optional<Move> move = bestMove(board);
        const bool ends = !move || moves == movesOfAGame;
        if (ends || path.size() == movesOfACorrection) {
            correct(path, move ? move->risk : 1, rate);
            path.clear();
        }
        m_stages[stage].losses += !move;
        if (ends)
            return moves;
        ++m_stages[stage].moves;
        path.push_back(move->slid);
        board = withNewTile(patterns::withoutLargestRank(move->slid));
        if (const int reached = stageOf(board); std::exchange(stage, reached) != reached)
            m_stages[stage].starts[m_stages[stage].entered++ % startsKept] = board;
    }
}

/// Backwards, so that each target mixes the next board's risk with that board's own target.
void Learner::correct(std::span<const Packed> path, float lastRisk, float rate)
{
    float target = lastRisk;
    for (auto board = path.rbegin(); board != path.rend(); ++board) {
        target *= 1 - 1 / horizon;
        const patterns::Indices indices = patterns::indicesOf(*board);
        const float risk = riskOf(logitOf(indices));
        // In logits, and bounded where the risk is near 0 or 1.
        const float error = (target - risk) / (risk * (1 - risk) + 0.05F);
        const float step = error * rate / indices.size();
        for (const std::uint32_t index : indices) {
            Weight &weight = m_weights[index];
            weight.errors += error;
            weight.absoluteErrors += std::abs(error) + 1e-9F;
            weight.value += step * std::abs(weight.errors) / weight.absoluteErrors;
        }
        target = (target + risk) / 2;
    }
}

} // namespace atelier::coach
