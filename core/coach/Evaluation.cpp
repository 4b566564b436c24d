#include "core/coach/Evaluation.h"

#include "core/coach/LineCosts.h"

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

Cost rounded(double cost)
{
    return static_cast<Cost>(std::lround(cost));
}

int tileCount(Line line)
{
    return 4 - static_cast<int>(std::ranges::count(ranksOf(line), 0));
}

void fill(std::array<Cost, lineCount> &table, const LineWeights &weights)
{
    const Slides &slides = Slides::tables();
    const LineCosts costs(weights);
    for (int line = 0; line < lineCount; ++line)
        table[line] = costs.of(ranksOf(line), tileCount(slides.left(line)));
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
