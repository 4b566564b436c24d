#pragma once

#include "core/coach/Evaluation.h"

#include <limits>

namespace atelier::coach {

/// What `LineWeights` make a row or a column pay, whatever its length and its tiles.
class LineCosts {
public:
    explicit LineCosts(const LineWeights &weights);

    /// `unmerged` is the number of tiles that sliding would leave.
    Cost of(std::span<const int> ranks, int unmerged) const;

private:
    using RankCosts = std::array<Cost, std::numeric_limits<Tile>::digits>;

    static RankCosts costsOf(Curve curve);

    Cost m_tile;
    Cost m_unmerged;
    RankCosts m_disorder;
    RankCosts m_steps;
    RankCosts m_ends;
    RankCosts m_middle;
};

} // namespace atelier::coach
