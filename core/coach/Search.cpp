#include "core/coach/Search.h"

#include "core/coach/NewTiles.h"

#include <algorithm>
#include <bit>

namespace atelier::coach {
namespace {

/// Half a megabyte for each search: small enough for a processor's cache, and for one on each of many cores.
constexpr int entryBits = 15;
/// Reached only on boards with so few lines of play that the budget is never spent.
constexpr int maxDepth = 16;

} // namespace

Budget budgetOf(Level level)
{
    return level == Level::Fast ? Budget{700, 10'000} : Budget{200'000, 500'000};
}

Search::Search(const Evaluation &evaluation) : m_evaluation(evaluation), m_entries(1U << entryBits) {}

std::optional<Verdict> Search::run(Packed board, Odds odds, Budget budget, const std::atomic<bool> *cancel)
{
    forgetEntries();
    m_odds = odds;
    m_loss = m_evaluation.ofLosingFrom(board);
    m_movesTried = 0;
    m_metLoss = false;
    m_cancel = cancel;

    Verdict verdict;
    for (int depth = 2; depth <= maxDepth; ++depth) {
        const Values values = valuesOf(board, depth);
        if (isCancelled())
            return std::nullopt;
        const auto best = std::ranges::max_element(values);
        // Where every move ends in a loss, the search before this one tells which lasts the longest.
        if (!*best || (*best == 0 && verdict.move))
            break;
        verdict = {allDirections[best - values.begin()], values, depth};
        if (m_movesTried >= (m_metLoss ? budget.inDanger : budget.usual))
            break;
    }
    verdict.movesTried = m_movesTried;
    return verdict;
}

Values Search::valuesOf(Packed board, int depth)
{
    Values values;
    std::ranges::transform(m_slides.all(board), values.begin(), [&](Packed slid) {
        return slid == board ? std::nullopt : std::optional(m_loss - averageOverTiles(slid, depth - 1));
    });
    return values;
}

/// Entries of an earlier run would change the count of moves tried, and so the depth reached.
void Search::forgetEntries()
{
    if (++m_run == 0)
        std::ranges::fill(m_entries, Entry{});
}

/// `depth` moves are still to come along the likeliest line.
Cost Search::averageOverTiles(Packed slid, int depth)
{
    Entry &entry = m_entries[(slid + depth) * 0x9E3779B97F4A7C15U >> (64 - entryBits)];
    if (entry.board == slid && entry.run == m_run && entry.depth == depth)
        return entry.cost;
    if (isCancelled())
        return 0;

    const Packed emptyCells = emptyCellsOf(slid);
    const int emptyCount = std::popcount(emptyCells);
    const int allChances = emptyCount * choiceCount(m_odds);
    std::int64_t total = 0;
    for (const auto [tile, chances] : newTiles(m_odds)) {
        const Packed rank = std::countr_zero(tile);
        const int depthLeft = depth - depthUsed(chances, allChances);
        for (Packed cells = emptyCells; cells != 0; cells &= cells - 1) {
            const Packed board = slid | rank << std::countr_zero(cells);
            const Cost cost = depthLeft > 0 ? bestMove(board, depthLeft) : bestLastMove(board);
            m_metLoss |= cost == m_loss;
            total += std::int64_t{chances} * cost;
        }
    }
    m_movesTried += 2 * 4 * emptyCount;
    entry = {slid, static_cast<Cost>(total / allChances), m_run, static_cast<std::uint16_t>(depth)};
    return entry.cost;
}

Cost Search::bestMove(Packed board, int depth)
{
    Cost best = m_loss;
    for (const Packed slid : m_slides.all(board)) {
        if (slid != board)
            best = std::min(best, averageOverTiles(slid, depth));
    }
    return best;
}

/// Most of the time goes here. A board costs the same as its transpose, so the columns are not turned back.
Cost Search::bestLastMove(Packed board) const
{
    const auto cost = [this](Packed before, Packed slid) {
        return slid == before ? m_loss : std::min(m_evaluation.of(slid), m_loss - 1);
    };
    const Packed columns = transposed(board);
    return std::min({cost(board, m_slides.left(board)), cost(board, m_slides.right(board)),
                     cost(columns, m_slides.left(columns)), cost(columns, m_slides.right(columns))});
}

} // namespace atelier::coach
