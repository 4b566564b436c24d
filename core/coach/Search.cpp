#include "core/coach/Search.h"

#include "core/coach/NewTiles.h"

#include <algorithm>
#include <bit>

namespace atelier::coach {
namespace {

/// Half a megabyte for each search: small enough for a processor's cache, and for one on each of many cores.
constexpr int entryBits = 15;

/// Pruning by probability: an unlikely tile uses up more of the depth, so that rare lines end early.
///
/// Unlike a threshold on the probability of the whole line, this leaves a board's cost independent of the way to it.
/// A stored cost is then exact, and mirrored moves get equal values.
constexpr int depthUsed(int chances, int allChances)
{
    return 1 + (chances * 8 < allChances) + (chances * 64 < allChances);
}

} // namespace

Budget budgetOf(Level level)
{
    return level == Level::Fast ? Budget{1'200, 8} : Budget{300'000, 12};
}

Search::Search(const Evaluation &evaluation) : m_evaluation(evaluation), m_entries(1U << entryBits) {}

std::optional<Verdict> Search::run(Packed board, Odds odds, Budget budget, const std::atomic<bool> *cancel)
{
    forgetEntries();
    m_odds = odds;
    m_loss = m_evaluation.ofLosingFrom(board);
    m_movesTried = 0;
    m_cancel = cancel;

    Verdict verdict;
    const std::array<Packed, 4> slid = m_slides.all(board);
    if (std::ranges::count(slid, board) == 4)
        return verdict;
    verdict.depth = 1;
    do {
        for (std::size_t index = 0; index < slid.size(); ++index) {
            if (slid[index] != board)
                verdict.values[index] = m_loss - averageOverTiles(slid[index], verdict.depth);
        }
        if (isCancelled())
            return std::nullopt;
        ++verdict.depth;
    } while (m_movesTried < budget.moves && verdict.depth < budget.maxDepth);
    verdict.move = allDirections[std::ranges::max_element(verdict.values) - verdict.values.begin()];
    verdict.movesTried = m_movesTried;
    return verdict;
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
            total += std::int64_t{chances} * (depthLeft > 0 ? bestMove(board, depthLeft) : bestLastMove(board));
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
