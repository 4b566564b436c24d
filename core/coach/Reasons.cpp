#include "core/coach/Reasons.h"

#include "core/coach/Features.h"
#include "core/coach/NewTiles.h"

#include <algorithm>
#include <numeric>

namespace atelier::coach {
namespace {

/// Nothing is learnt from where smaller tiles are.
constexpr Tile smallestThatMatters = 16;
/// A smaller difference of risk is not what decides between two moves.
constexpr double smallestRiskGap = 0.005;

/// Two moves from one board.
class Comparison {
public:
    Comparison(const Board &board, Odds odds, const Advice &advice, Direction better, Direction worse)
        : m_board(board), m_odds(odds), m_better(sideOf(board, advice, better)), m_worse(sideOf(board, advice, worse))
    {
    }

    /// In the order of their kinds.
    std::vector<Reason> reasons() const
    {
        std::vector<Reason> found;
        for (const auto &reason : {danger(), corner(), edge(), merge(), order(), pair(), shutIn(), room()}) {
            if (reason)
                found.push_back(*reason);
        }
        return found;
    }

private:
    struct Side {
        Direction direction;
        Board slid;
        Prospect prospect;
    };

    /// Some of the tiles that may come.
    struct Spawns {
        std::vector<Cell> cells;
        /// 0 unless they all have the same value.
        Tile tile = 0;
        int chances = 0;
        int allChances = 0;

        double probability() const { return static_cast<double>(chances) / allChances; }
    };

    static Side sideOf(const Board &board, const Advice &advice, Direction direction)
    {
        return {direction, slid(board, direction), advice.of(direction).value_or(Prospect{})};
    }

    Reason reason(ReasonKind kind, Tile tile = 0, std::vector<Cell> cells = {}) const
    {
        return {kind, m_better.direction, m_worse.direction, tile, std::move(cells)};
    }

    Reason reason(ReasonKind kind, Tile tile, const Spawns &spawns) const
    {
        Reason result = reason(kind, tile, spawns.cells);
        const int common = std::gcd(spawns.chances, spawns.allChances);
        result.chance = {spawns.chances / common, spawns.allChances / common};
        result.probability = spawns.probability();
        return result;
    }

    /// The new tiles after which `holds` is true of the board.
    template <class Test>
    Spawns spawnsWhere(Board board, const Test &holds) const
    {
        Spawns spawns{{}, 0, 0, board.emptyCount() * choiceCount(m_odds)};
        for (int index = 0; index < board.cellCount(); ++index) {
            Tile &cell = board.cells()[index];
            if (cell != 0)
                continue;
            const int chancesBefore = spawns.chances;
            for (const auto [tile, chances] : newTiles(m_odds)) {
                cell = tile;
                if (holds(board)) {
                    spawns.tile = spawns.chances == 0 || spawns.tile == tile ? tile : 0;
                    spawns.chances += chances;
                }
            }
            cell = 0;
            if (spawns.chances > chancesBefore)
                spawns.cells.push_back({index / board.size(), index % board.size()});
        }
        return spawns;
    }

    std::optional<Reason> danger() const
    {
        if (m_worse.prospect.endsGame > m_better.prospect.endsGame) {
            const Spawns fatal = spawnsWhere(m_worse.slid, [](const Board &board) { return isDead(board); });
            Reason result = reason(ReasonKind::EndsGame, fatal.tile, fatal);
            result.betterProbability = m_better.prospect.endsGame;
            return result;
        }
        if (m_worse.prospect.risk < m_better.prospect.risk + smallestRiskGap)
            return std::nullopt;
        Reason result = reason(ReasonKind::Riskier);
        result.probability = m_worse.prospect.risk;
        result.betterProbability = m_better.prospect.risk;
        return result;
    }

    std::optional<Reason> corner() const
    {
        const Tile largest = m_board.largest();
        const auto before = cornerWith(m_board, largest);
        const auto afterBetter = cornerWith(m_better.slid, largest);
        // A merge that makes a larger tile elsewhere changes which tile matters.
        if (largest < smallestThatMatters || !afterBetter || m_worse.slid.largest() > largest)
            return std::nullopt;
        if (!cornerWith(m_worse.slid, largest)) {
            if (before)
                return reason(ReasonKind::LeavesCorner, largest, {*before});
            return reason(ReasonKind::MissesCorner, m_better.slid.at(afterBetter->row, afterBetter->column),
                          {*afterBetter});
        }
        const auto forcesOut = [largest](const Board &board) {
            return !isDead(board) && std::ranges::none_of(allDirections, [&](Direction direction) {
                const Board next = slid(board, direction);
                return next != board && cornerWith(next, largest);
            });
        };
        const Spawns forcing = spawnsWhere(m_worse.slid, forcesOut);
        if (forcing.chances == 0 || spawnsWhere(m_better.slid, forcesOut).chances > 0)
            return std::nullopt;
        return reason(ReasonKind::MayForceOutOfCorner, largest, forcing);
    }

    /// Where the corner has nothing to say: a tile in a corner stays on an edge, wherever it slides.
    std::optional<Reason> edge() const
    {
        const Tile largest = m_board.largest();
        const std::vector<Cell> inside = innerCellsWith(m_worse.slid, largest);
        if (largest < smallestThatMatters || inside.empty() || std::ranges::count(m_board.cells(), largest) > 1 ||
            m_worse.slid.largest() > largest || !innerCellsWith(m_board, largest).empty() ||
            !innerCellsWith(m_better.slid, largest).empty() || std::ranges::count(m_worse.slid.cells(), largest) > 1)
            return std::nullopt;
        return reason(ReasonKind::LeavesEdge, largest, inside);
    }

    /// The largest tile that a move makes by a merge, or 0, and where.
    std::pair<Tile, Cell> largestMerge(const Side &side) const
    {
        std::pair<Tile, Cell> largest{};
        for (const Cell cell : mergedCells(m_board, side.direction)) {
            if (const Tile tile = side.slid.at(cell.row, cell.column); tile > largest.first)
                largest = {tile, cell};
        }
        return largest;
    }

    std::optional<Reason> merge() const
    {
        const auto [made, cell] = largestMerge(m_better);
        if (made < smallestThatMatters || made <= largestMerge(m_worse).first)
            return std::nullopt;
        return reason(ReasonKind::MissesMerge, made / 2, {cell});
    }

    /// Of the lines that lose their order, the one with the largest tile.
    std::optional<Reason> order() const
    {
        std::optional<Reason> found;
        for (const bool isRow : {true, false}) {
            for (int index = 0; index < m_board.size(); ++index) {
                const std::vector<Cell> cells = cellsOfLine(m_board.size(), index, isRow);
                Tile largest = 0;
                for (const auto [row, column] : cells)
                    largest = std::max(largest, m_board.at(row, column));
                if (largest >= std::max(smallestThatMatters, m_board.largest() / 8) &&
                    (!found || largest > found->tile) && isOrdered(m_board, cells) && isOrdered(m_better.slid, cells) &&
                    !isOrdered(m_worse.slid, cells))
                    found = reason(isRow ? ReasonKind::BreaksRow : ReasonKind::BreaksColumn, largest, cells);
            }
        }
        return found;
    }

    std::optional<Reason> pair() const
    {
        // Down to the largest merge that the worse move makes or prepares, which would be as good.
        const Tile floor = std::max(smallestThatMatters / 2, largestMerge(m_worse).first);
        for (Tile tile = m_board.largest(); tile >= floor && pairOf(m_worse.slid, tile).empty(); tile /= 2) {
            if (std::vector<Cell> cells = pairOf(m_better.slid, tile); !cells.empty())
                return reason(ReasonKind::MissesPair, tile, std::move(cells));
        }
        return std::nullopt;
    }

    std::optional<Reason> shutIn() const
    {
        const std::vector<Cell> cells = shutInCells(m_worse.slid);
        if (cells.size() <= shutInCells(m_better.slid).size())
            return std::nullopt;
        const std::vector<Cell> already = shutInCells(m_board);
        for (const Cell cell : cells) {
            if (std::ranges::find(already, cell) == already.end())
                return reason(ReasonKind::ShutsIn, m_worse.slid.at(cell.row, cell.column), {cell});
        }
        return std::nullopt;
    }

    std::optional<Reason> room() const
    {
        // With half of the board free, a cell more or less decides nothing.
        const int count = m_worse.prospect.emptyCells;
        if (count >= m_better.prospect.emptyCells || 2 * count >= m_board.cellCount())
            return std::nullopt;
        Reason result = reason(ReasonKind::FewerEmptyCells);
        result.count = count;
        result.betterCount = m_better.prospect.emptyCells;
        return result;
    }

    const Board &m_board;
    Odds m_odds;
    Side m_better;
    Side m_worse;
};

double valueOf(const Advice &advice, Direction direction)
{
    return advice.of(direction).value_or(Prospect{}).value;
}

/// Against each of `rivals` in turn, the first reason of each kind.
std::vector<Reason> compare(const Board &board, Odds odds, const Advice &advice, Direction best,
                            const std::vector<Direction> &rivals)
{
    std::vector<Reason> reasons;
    for (const Direction rival : rivals) {
        for (const Reason &reason : Comparison(board, odds, advice, best, rival).reasons()) {
            if (std::ranges::find(reasons, reason.kind, &Reason::kind) == reasons.end())
                reasons.push_back(reason);
        }
    }
    std::ranges::sort(reasons, {}, &Reason::kind);
    if (reasons.size() > mostReasons)
        reasons.resize(mostReasons);
    if (!reasons.empty())
        return reasons;
    const auto endsGame = [&](Direction direction) { return advice.of(direction).value_or(Prospect{}).endsGame; };
    const Direction rival = rivals.front();
    if (endsGame(best) > 0 && endsGame(best) == endsGame(rival))
        reasons.push_back({.kind = ReasonKind::AsRisky, .better = best, .worse = rival, .probability = endsGame(best)});
    reasons.push_back({.better = best, .worse = rival, .count = advice.depth});
    return reasons;
}

} // namespace

const char *nameOf(ReasonKind kind)
{
    return std::array{"ends-game",     "riskier",     "leaves-corner", "may-force-out-of-corner",
                      "misses-corner", "leaves-edge", "misses-merge",  "breaks-row",
                      "breaks-column", "misses-pair", "shuts-in",      "fewer-empty-cells",
                      "as-risky",      "worse-later", "only-move",     "as-good"}
        .at(static_cast<std::size_t>(kind));
}

std::vector<Reason> reasonsAgainst(Direction played, const Board &board, Odds odds, const Advice &advice)
{
    if (!advice.move || valueOf(advice, played) >= valueOf(advice, *advice.move))
        return {};
    return compare(board, odds, advice, *advice.move, {played});
}

std::vector<Reason> reasonsFor(const Board &board, Odds odds, const Advice &advice)
{
    if (!advice.move)
        return {};
    const Direction best = *advice.move;
    std::vector<Direction> rivals;
    Reason alone{ReasonKind::OnlyMove, best, best};
    for (const Direction other : allDirections) {
        if (other == best || !advice.of(other))
            continue;
        if (valueOf(advice, other) < valueOf(advice, best))
            rivals.push_back(other);
        else
            alone = {ReasonKind::AsGood, best, other};
    }
    if (rivals.empty())
        return {alone};
    // The move that a player is the likeliest to hesitate over comes first.
    std::ranges::stable_sort(rivals, std::greater(), [&](Direction rival) { return valueOf(advice, rival); });
    return compare(board, odds, advice, best, rivals);
}

} // namespace atelier::coach
