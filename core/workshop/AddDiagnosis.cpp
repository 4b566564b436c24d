#include "core/rules/Move.h"
#include "core/storage/BoardJson.h"
#include "core/workshop/Diagnosis.h"

#include <algorithm>

namespace atelier::workshop::diagnosis {
namespace {

constexpr Mistake stopsEarly{"stops-one-pair-early",
                             QT_TRANSLATE_NOOP("Mistake", "The loop stops one pair early: the last two cells are "
                                                          "never compared.")};
constexpr Mistake oneMerge{"stops-after-one-merge", QT_TRANSLATE_NOOP("Mistake", "The function stops after its first "
                                                                                 "merge, though a row can have two.")};
constexpr Mistake rightToLeft{"scans-right-to-left", QT_TRANSLATE_NOOP("Mistake", "The row is scanned from right to "
                                                                                  "left, so the wrong pair merges.")};
constexpr Mistake byTwo{"steps-by-two",
                        QT_TRANSLATE_NOOP("Mistake", "The loop steps by two: the middle pair is never compared.")};
constexpr Mistake leavesNeighbour{"leaves-neighbour",
                                  QT_TRANSLATE_NOOP("Mistake", "The sum is made, but the neighbour keeps its tile.")};
constexpr Mistake clearsFirst{
    "clears-before-adding",
    QT_TRANSLATE_NOOP("Mistake", "The neighbour is cleared before it is added, so its value is lost.")};
constexpr Mistake sumOnRight{"sum-on-the-right",
                             QT_TRANSLATE_NOOP("Mistake", "The sum is stored in the right-hand cell of the pair.")};
constexpr Mistake multiplies{"multiplies", QT_TRANSLATE_NOOP("Mistake", "The two tiles are multiplied. That gives "
                                                                        "their sum only for 2 and 2.")};
constexpr Mistake addsUnequal{"adds-unequal-tiles",
                              QT_TRANSLATE_NOOP("Mistake", "Tiles are added even when they are not equal.")};
constexpr Mistake across{"merges-across-a-tile",
                         QT_TRANSLATE_NOOP("Mistake", "Two equal tiles merge across another tile.")};
constexpr Mistake wraps{"wraps-round", QT_TRANSLATE_NOOP("Mistake", "The first and last cells are treated as "
                                                                    "neighbours: an index wraps round the row.")};
constexpr Mistake twice{"merges-twice",
                        QT_TRANSLATE_NOOP("Mistake", "A tile that a merge has just made merges a second time.")};
constexpr Mistake pastEnd{"reads-past-the-end",
                          QT_TRANSLATE_NOOP("Mistake", "The function reads past the end of the row.")};
constexpr Mistake closesHoles{"closes-its-holes",
                              QT_TRANSLATE_NOOP("Mistake", "The function also closes the holes that its merges leave. "
                                                           "The game works that way, but it is wrong for this step.")};

using Pairs = std::vector<std::pair<int, int>>;
using Test = bool (*)(Tile kept, Tile other);
using Merge = void (*)(Tile &kept, Tile &other);

enum class AfterMerge : std::uint8_t { GoOn, Stop, LeaveBothAlone };

struct Loop {
    const Mistake *mistake;
    /// The cell that gets the sum, and the other one.
    Pairs pairs;
    Test test = [](Tile kept, Tile other) { return kept == other && kept != 0; };
    Merge merge = [](Tile &kept, Tile &other) { kept += std::exchange(other, 0); };

    Row run(Row row, AfterMerge after) const
    {
        std::array<bool, side> done{};
        for (const auto &[kept, other] : pairs) {
            if (done[kept] || done[other] || !test(row[kept], row[other]))
                continue;
            merge(row[kept], row[other]);
            if (after == AfterMerge::Stop)
                break;
            done[kept] = done[other] = after == AfterMerge::LeaveBothAlone;
        }
        return row;
    }
};

std::vector<Loop> loops()
{
    const Pairs lesson{{0, 1}, {1, 2}, {2, 3}};
    return {
        {&stopsEarly, {{0, 1}, {1, 2}}},
        {&rightToLeft, {{2, 3}, {1, 2}, {0, 1}}},
        {&rightToLeft, {{3, 2}, {2, 1}, {1, 0}}},
        {&byTwo, {{0, 1}, {2, 3}}},
        {.mistake = &leavesNeighbour, .pairs = lesson, .merge = [](Tile &kept, Tile &other) { kept += other; }},
        {.mistake = &clearsFirst, .pairs = lesson, .merge = [](Tile &, Tile &other) { other = 0; }},
        {&sumOnRight, {{1, 0}, {2, 1}, {3, 2}}},
        {.mistake = &multiplies,
         .pairs = lesson,
         .merge = [](Tile &kept, Tile &other) { kept *= std::exchange(other, 0); }},
        {&addsUnequal, lesson, [](Tile, Tile) { return true; }},
        {&addsUnequal, lesson, [](Tile kept, Tile) { return kept != 0; }},
        {&addsUnequal, lesson, [](Tile, Tile other) { return other != 0; }},
        {&addsUnequal, lesson, [](Tile kept, Tile other) { return kept != 0 && other != 0; }},
        {&addsUnequal, lesson, [](Tile kept, Tile other) { return kept != other; }},
        {&addsUnequal, lesson, [](Tile kept, Tile other) { return kept >= other; }},
        {&addsUnequal, lesson, [](Tile kept, Tile other) { return kept <= other; }},
        {&addsUnequal, lesson, [](Tile kept, Tile other) { return kept <= other && kept != 0; }},
        {&across, {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}},
        {&across, {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}}},
        {&across, {{0, 1}, {1, 2}, {2, 3}, {0, 2}, {1, 3}}},
        {&wraps, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}},
        {&wraps, {{0, 1}, {1, 2}, {2, 3}, {0, 3}}},
        {&wraps, {{3, 0}, {0, 1}, {1, 2}, {2, 3}}},
        {&wraps, {{3, 0}, {0, 1}, {1, 2}}},
        {&wraps, {{0, 3}, {1, 0}, {2, 1}, {3, 2}}},
        {&wraps, {{2, 3}, {1, 2}, {0, 1}, {3, 0}}},
    };
}

Row tilesOf(Row row)
{
    std::erase(row, Tile{0});
    return row;
}

/// Whether merging equal neighbours, as often as one likes, can lead from `tiles` to `target`.
bool mergesInto(const Row &tiles, const Row &target)
{
    for (std::size_t n = 0; n + 1 < tiles.size(); ++n) {
        Row merged = tiles;
        merged[n] *= 2;
        merged.erase(merged.begin() + static_cast<int>(n) + 1);
        if (tiles[n] == tiles[n + 1] && mergesInto(merged, target))
            return true;
    }
    return tiles == target;
}

/// There are too many ways to write this one for a model: only equal neighbours merge, but too often.
bool mergesTwice(const Evidence &evidence)
{
    const auto got = [&](int index) {
        Row row;
        for (const auto &cell : evidence.got(index).toArray())
            row.push_back(cell.toInteger(1));
        return row;
    };
    const auto chains = [&](int index) {
        Row right = evidence.given(index).row;
        addNeighbours(right);
        return got(index).size() == side && tilesOf(got(index)).size() <= tilesOf(right).size() &&
               mergesInto(tilesOf(evidence.given(index).row), tilesOf(got(index)));
    };
    const auto makesAnEight = [&](int index) {
        const Row &row = evidence.given(index).row;
        return (row == Row{4, 2, 2, 0} || row == Row{2, 2, 4, 0}) && tilesOf(got(index)) == Row{8};
    };
    return evidence.always(chains) && evidence.ever(makesAnEight);
}

bool readsPastTheEnd(const Evidence &evidence)
{
    // In JavaScript, two cells past the end are equal and add up to NaN.
    const auto endsOnNaN = [&](int index) {
        const QJsonArray cells = evidence.got(index).toArray();
        return cells.size() > side && asText(cells[side]) == "NaN";
    };
    return stopsAtIndexFour(evidence) || evidence.always(endsOnNaN);
}

} // namespace

const Mistake *ofAdd(const Evidence &evidence)
{
    if (neverReturns(evidence))
        return &returnsNothing;
    if (readsPastTheEnd(evidence))
        return &pastEnd;
    const auto behavesLike = [&](const Loop &loop, AfterMerge after) {
        return evidence.behavesLike([&](const Case &given) { return toJson(loop.run(given.row, after)); });
    };
    if (behavesLike({&oneMerge, {{0, 1}, {1, 2}, {2, 3}}}, AfterMerge::Stop))
        return &oneMerge;
    for (const Loop &loop : loops()) {
        if (behavesLike(loop, AfterMerge::GoOn) || behavesLike(loop, AfterMerge::LeaveBothAlone))
            return loop.mistake;
    }
    const auto wholeSlide = [](const Case &given) {
        Row row = given.row;
        slideRow(row);
        return toJson(row);
    };
    if (evidence.behavesLike(wholeSlide))
        return &closesHoles;
    return mergesTwice(evidence) ? &twice : nullptr;
}

} // namespace atelier::workshop::diagnosis
