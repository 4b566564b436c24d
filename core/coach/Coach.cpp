#include "core/coach/Coach.h"

#include "core/coach/Risk.h"
#include "core/coach/Search.h"

#include <algorithm>

namespace atelier::coach {
namespace {

/// Good moves differ by a tiny part of their values, so a bar shows the distance from the best: this one halves it.
constexpr double halfBarGap = 10000;

} // namespace

std::optional<Refusal> refusalOf(const Board &board)
{
    if (board.size() != servedSize)
        return Refusal::WrongSize;
    if (board.largest() > largestServedTile)
        return Refusal::TileTooLarge;
    if (std::ranges::count(board.cells(), largestServedTile) > 1)
        return Refusal::TwoLargestTiles;
    return std::nullopt;
}

Coach::Coach() = default;
Coach::~Coach() = default;

Search &Coach::search()
{
    if (!m_search)
        m_search = std::make_unique<Search>(Evaluation::tuned());
    return *m_search;
}

std::optional<Advice> Coach::advise(const Board &board, Odds odds, Level level, const std::atomic<bool> *cancel)
{
    if (refusalOf(board))
        return std::nullopt;
    const auto verdict = search().run(pack(board), odds, budgetOf(level), cancel);
    if (!verdict)
        return std::nullopt;
    Advice advice{verdict->move, {}, verdict->depth};
    const double best = std::ranges::max(verdict->values).value_or(0);
    for (const Direction direction : allDirections) {
        const std::optional<Cost> value = verdict->values[quarterTurns(direction)];
        if (!value)
            continue;
        Board slid = board;
        const Score gained = moveTiles(slid, direction);
        const double bar = *value == 0 ? 0 : halfBarGap / (halfBarGap + best - *value);
        advice.prospects[quarterTurns(direction)] = {static_cast<double>(*value), bar,
                                                     riskOfLosing(slid, odds, riskMoves), gained, slid.emptyCount()};
    }
    return advice;
}

std::optional<Direction> Coach::choose(const Board &board, Odds odds, Level level, const std::atomic<bool> *cancel)
{
    if (refusalOf(board))
        return std::nullopt;
    const auto verdict = search().run(pack(board), odds, budgetOf(level), cancel);
    return verdict ? verdict->move : std::nullopt;
}

} // namespace atelier::coach
