#pragma once

#include "core/coach/Coach.h"
#include "core/coach/Evaluation.h"

namespace atelier::coach {

/// Work is counted in moves tried, never in time, so that a search repeats exactly.
struct Budget {
    /// The search goes one move deeper as long as it has tried fewer moves than this.
    std::int64_t usual = 0;
    /// The same, once it has met a lost board: games are decided on these few moves.
    std::int64_t inDanger = 0;
};

Budget budgetOf(Level level);

/// What each direction saves on a lost game, in the order of `allDirections`; nothing if it moves nothing.
using Values = std::array<std::optional<Cost>, 4>;

struct Verdict {
    std::optional<Direction> move;
    Values values;
    int depth = 0;
    /// Four for each board on which a move was chosen.
    std::int64_t movesTried = 0;
};

/// Expectimax: the player takes the cheapest move, and chance is the average over the new tiles.
///
/// It deepens until the budget is spent. A full board has few branches, so the same budget sees further on it.
class Search {
public:
    explicit Search(const Evaluation &evaluation);

    /// Nothing if cancelled.
    std::optional<Verdict> run(Packed board, Odds odds, Budget budget, const std::atomic<bool> *cancel = nullptr);

private:
    /// A result of `averageOverTiles`, valid during one run.
    struct Entry {
        Packed board = 0;
        Cost cost = 0;
        std::uint16_t run = 0;
        std::uint16_t depth = 0;
    };

    void forgetEntries();
    Values valuesOf(Packed board, int depth);
    Cost averageOverTiles(Packed slid, int depth);
    Cost bestMove(Packed board, int depth);
    Cost bestLastMove(Packed board) const;
    bool isCancelled() const { return m_cancel && m_cancel->load(std::memory_order_relaxed); }

    const Slides &m_slides = Slides::tables();
    const Evaluation &m_evaluation;
    std::vector<Entry> m_entries;
    std::uint16_t m_run = 0;
    Odds m_odds = Odds::Lesson;
    Cost m_loss = 0;
    std::int64_t m_movesTried = 0;
    bool m_metLoss = false;
    const std::atomic<bool> *m_cancel = nullptr;
};

} // namespace atelier::coach
