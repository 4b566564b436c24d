#include "core/coach/Evaluation.h"

#include <algorithm>
#include <cmath>

namespace atelier::coach {

const Weights tunedWeights{
    .outer = {458, 548, {35053, 2.80}, {999, 2.01}, {1656, 2.06}, {1045, 3.55}},
    .inner = {342, 1120, {33392, 2.27}, {1041, 2.09}, {1390, 2.01}, {9571, 2.24}},
    .loss = 377084,
    .lossShare = 1.03,
};

namespace {

using RankCosts = std::array<Cost, rankCount>;

Cost rounded(double cost)
{
    return static_cast<Cost>(std::lround(cost));
}

RankCosts costsOf(Curve curve)
{
    RankCosts costs{};
    for (int rank = 1; rank < rankCount; ++rank)
        costs[rank] = rounded(curve.scale * std::pow(rank / 8.0, curve.power));
    return costs;
}

int tileCount(Line line)
{
    return 4 - static_cast<int>(std::ranges::count(ranksOf(line), 0));
}

Cost disorderOf(const std::array<int, 4> &ranks, const RankCosts &heights)
{
    Cost rises = 0;
    Cost falls = 0;
    for (int cell = 1; cell < 4; ++cell) {
        const Cost change = heights[ranks[cell]] - heights[ranks[cell - 1]];
        rises += std::max(change, 0);
        falls += std::max(-change, 0);
    }
    return std::min(rises, falls);
}

/// Empty cells are skipped, since a move closes them.
Cost stepsOf(const std::array<int, 4> &ranks, const RankCosts &heights)
{
    Cost steps = 0;
    int previous = 0;
    for (const int rank : ranks) {
        if (rank == 0)
            continue;
        if (previous != 0)
            steps += std::abs(heights[rank] - heights[previous]);
        previous = rank;
    }
    return steps;
}

void fill(std::array<Cost, lineCount> &table, const LineWeights &weights)
{
    const Slides &slides = Slides::tables();
    const Cost tile = rounded(weights.tile);
    const Cost unmerged = rounded(weights.unmerged);
    const RankCosts disorder = costsOf(weights.disorder);
    const RankCosts steps = costsOf(weights.steps);
    const RankCosts ends = costsOf(weights.ends);
    const RankCosts middle = costsOf(weights.middle);
    for (int line = 0; line < lineCount; ++line) {
        const std::array<int, 4> ranks = ranksOf(line);
        table[line] = tile * tileCount(line) + unmerged * tileCount(slides.left(line)) + disorderOf(ranks, disorder) +
                      stepsOf(ranks, steps) + ends[ranks[0]] + middle[ranks[1]] + middle[ranks[2]] + ends[ranks[3]];
    }
}

} // namespace

Evaluation::Evaluation(const Weights &weights)
    : m_loss(rounded(weights.loss)), m_lossPercent(rounded(100 * (1 + weights.lossShare)))
{
    fill(m_outer, weights.outer);
    fill(m_inner, weights.inner);
}

const Evaluation &Evaluation::tuned()
{
    static const Evaluation evaluation(tunedWeights);
    return evaluation;
}

Cost Evaluation::ofLosingFrom(Packed board) const
{
    return m_loss + of(board) / 100 * m_lossPercent;
}

} // namespace atelier::coach
