#pragma once

#include "core/coach/Packed.h"

namespace atelier::coach {

/// How bad a board looks. Whole numbers, so that a search gives the same result whatever the compiler's rounding.
using Cost = std::int32_t;

/// A cost that grows with a tile's rank: `scale` × (rank ÷ 8)^`power`, so `scale` is the cost of a 256.
struct Curve {
    double scale = 0;
    double power = 0;
};

/// What a row or a column pays.
struct LineWeights {
    /// For each tile: the fewer, the more empty cells.
    double tile = 0;
    /// For each tile that would be left after sliding: the fewer, the more merges are ready.
    double unmerged = 0;
    /// For its rises or its falls, whichever are smaller: nothing if it is monotone.
    Curve disorder;
    /// For the differences between tiles that follow each other.
    Curve steps;
    /// For the tiles at its two ends, and for the two between them.
    Curve ends;
    Curve middle;
};

struct Weights {
    /// The four lines along the sides, and the four others.
    LineWeights outer;
    LineWeights inner;
    /// A lost game costs `loss` more than 1 + `lossShare` times the board that the search starts from.
    double loss = 0;
    double lossShare = 0;
};

/// Found by self-play with tests/bench/coach/Tuner.cpp.
extern const Weights tunedWeights;

/// The cost of a board is the sum of the costs of its rows and columns, each read from a table.
class Evaluation {
public:
    explicit Evaluation(const Weights &weights);
    /// Built by the first call.
    static const Evaluation &tuned();

    Cost of(Packed board) const { return ofRows(board) + ofRows(transposed(board)); }
    /// It grows with the board's own cost, so that large tiles never make a loss look cheap.
    Cost ofLosingFrom(Packed board) const;

private:
    Cost ofRows(Packed board) const
    {
        return m_outer[lineOf(board, 0)] + m_inner[lineOf(board, 1)] + m_inner[lineOf(board, 2)] +
               m_outer[lineOf(board, 3)];
    }

    std::array<Cost, lineCount> m_outer;
    std::array<Cost, lineCount> m_inner;
    Cost m_loss;
    Cost m_lossPercent;
};

} // namespace atelier::coach
