#include "core/storage/BoardJson.h"
#include "core/workshop/Diagnosis.h"

#include <algorithm>

namespace atelier::workshop::diagnosis {
namespace {

constexpr Mistake leftToRight{
    "scans-left-to-right", QT_TRANSLATE_NOOP("Mistake", "The row is scanned from left to right: when a zero is taken "
                                                        "out, the next cell slides into its place and is skipped.")};
constexpr Mistake onePass{"one-pass-of-swaps", QT_TRANSLATE_NOOP("Mistake", "Neighbours are swapped in a single pass, "
                                                                            "which leaves some zeros behind.")};
constexpr Mistake missesFirst{"stops-before-index-0",
                              QT_TRANSLATE_NOOP("Mistake", "The loop stops before index 0: a zero there stays.")};
constexpr Mistake returnsEarly{"returns-inside-loop",
                               QT_TRANSLATE_NOOP("Mistake", "The function returns from inside its loop, before the "
                                                            "whole row has been looked at.")};
constexpr Mistake startsAtOne{"starts-at-index-1",
                              QT_TRANSLATE_NOOP("Mistake", "The loop starts at index 1: a zero at index 2 stays.")};
constexpr Mistake neverEnds{"never-ends", QT_TRANSLATE_NOOP("Mistake", "A loop keeps going round.")};
constexpr Mistake onlyRemoves{"removes-without-appending",
                              QT_TRANSLATE_NOOP("Mistake", "Zeros are removed and not replaced: the row shrinks.")};
constexpr Mistake onlyAppends{"appends-without-removing",
                              QT_TRANSLATE_NOOP("Mistake", "Zeros are appended and not removed: the row grows.")};
constexpr Mistake zeroInFront{"zero-in-front", QT_TRANSLATE_NOOP("Mistake", "The zeros go to the front of the row, "
                                                                            "which pushes the tiles to the right.")};
constexpr Mistake assigns{"assigns-instead-of-comparing",
                          QT_TRANSLATE_NOOP("Mistake", "Each cell that is tested is set to zero: the test gives a "
                                                       "value instead of comparing.")};
constexpr Mistake sorts{"sorts-by-value",
                        QT_TRANSLATE_NOOP("Mistake", "The tiles are sorted by value, so they lose their order.")};
constexpr Mistake textZero{"text-zero",
                           QT_TRANSLATE_NOOP("Mistake", "The row gets the text \"0\", which is not the number 0.")};

/// `AtFirstZeroOnly` has no other return.
enum class Return : std::uint8_t { AtTheEnd, AtFirstZero, AtFirstZeroOnly };
enum class Action : std::uint8_t { ToEnd, FirstZeroToEnd, ToFront, Swap };

struct Loop {
    const Mistake *mistake;
    std::vector<int> order;
    Action action = Action::ToEnd;
    Return returns = Return::AtTheEnd;

    QJsonValue operator()(const Case &given) const
    {
        Row row = given.row;
        for (const int n : order) {
            if (row[n] != 0)
                continue;
            if (action == Action::Swap) {
                std::swap(row[n], row[n + 1]);
            } else {
                row.erase(action == Action::FirstZeroToEnd ? std::ranges::find(row, Tile{0}) : row.begin() + n);
                row.insert(action == Action::ToFront ? row.begin() : row.end(), 0);
            }
            if (returns != Return::AtTheEnd)
                return toJson(row);
        }
        return returns == Return::AtFirstZeroOnly ? QJsonValue() : toJson(row);
    }
};

const Mistake *ofLoop(const Evidence &evidence)
{
    const std::vector<Loop> loops{
        {&leftToRight, {0, 1, 2}},
        {&leftToRight, {0, 1, 2}, Action::FirstZeroToEnd},
        {&leftToRight, {0, 1, 2, 3}, Action::FirstZeroToEnd},
        {&onePass, {0, 1, 2}, Action::Swap},
        {&onePass, {2, 1, 0}, Action::Swap},
        {&missesFirst, {2, 1}},
        {&missesFirst, {2, 1}, Action::FirstZeroToEnd},
        {&missesFirst, {3, 2, 1}, Action::FirstZeroToEnd},
        {&startsAtOne, {1, 0}},
        {&startsAtOne, {1, 0}, Action::FirstZeroToEnd},
        {&returnsEarly, {2}},
        {&returnsEarly, {2, 1, 0}, Action::ToEnd, Return::AtFirstZero},
        {&returnsEarly, {2, 1, 0}, Action::ToEnd, Return::AtFirstZeroOnly},
        {&returnsEarly, {3, 2, 1, 0}, Action::ToEnd, Return::AtFirstZero},
        {&returnsEarly, {3, 2, 1, 0}, Action::ToEnd, Return::AtFirstZeroOnly},
        {&returnsEarly, {0, 1, 2}, Action::ToEnd, Return::AtFirstZero},
        {&returnsEarly, {0, 1, 2}, Action::ToEnd, Return::AtFirstZeroOnly},
        {&zeroInFront, {2, 1, 0}, Action::ToFront},
        {&zeroInFront, {3, 2, 1, 0}, Action::ToFront},
        {&zeroInFront, {0, 1, 2}, Action::ToFront},
        {&zeroInFront, {0, 1, 2, 3}, Action::ToFront},
    };
    const auto found = std::ranges::find_if(loops, [&](const Loop &loop) { return evidence.behavesLike(loop); });
    return found == loops.end() ? nullptr : found->mistake;
}

bool sortsByValue(const Evidence &evidence)
{
    using Order = bool (*)(Tile, Tile);
    const std::array<Order, 5> orders{
        [](Tile a, Tile b) { return a > b; },
        [](Tile a, Tile b) { return a < b; },
        // The zero wraps round, and so comes last.
        [](Tile a, Tile b) { return a - 1 < b - 1; },
        [](Tile a, Tile b) { return std::to_string(a) > std::to_string(b); },
        [](Tile a, Tile b) { return std::to_string(a) < std::to_string(b); },
    };
    return std::ranges::any_of(orders, [&](Order order) {
        return evidence.behavesLike([order](const Case &given) {
            Row row = given.row;
            std::ranges::sort(row, order);
            return toJson(row);
        });
    });
}

/// Whether `shorter` is `longer` with none, some or all of its zeros taken out.
bool lacksOnlyZeros(const QJsonValue &shorter, const QJsonValue &longer)
{
    const QJsonArray kept = shorter.toArray();
    qsizetype matched = 0;
    for (const auto &cell : longer.toArray()) {
        if (matched < kept.size() && kept[matched] == cell)
            ++matched;
        else if (QJsonValue(cell) != 0)
            return false;
    }
    return shorter.isArray() && matched == kept.size();
}

const Mistake *ofLength(const Evidence &evidence)
{
    const auto given = [&](int index) { return toJson(evidence.given(index).row); };
    const auto size = [&](int index) { return evidence.got(index).toArray().size(); };
    // A zero in the second cell is one that every version of the loop meets.
    const auto resizes = [&](int index) {
        const Row &row = evidence.given(index).row;
        return row[1] != 0 || row[0] == 0 || size(index) != side;
    };
    if (!evidence.always(resizes))
        return nullptr;
    if (evidence.always([&](int index) { return lacksOnlyZeros(evidence.got(index), given(index)); }))
        return &onlyRemoves;
    const auto grows = [&](int index) {
        const auto zeros = std::ranges::count(evidence.given(index).row, Tile{0});
        return lacksOnlyZeros(given(index), evidence.got(index)) && (zeros > 0 || size(index) == side);
    };
    return evidence.always(grows) ? &onlyAppends : nullptr;
}

} // namespace

const Mistake *ofShift(const Evidence &evidence)
{
    const std::optional<Fault> &fault = evidence.result(evidence.firstFailure().value_or(0)).fault;
    if (fault)
        return fault->kind == Fault::Kind::Endless ? &neverEnds : nullptr;
    if (neverReturns(evidence))
        return &returnsNothing;
    const auto rightButForText = [&](int index) {
        QJsonArray cells = evidence.got(index).toArray();
        std::replace(cells.begin(), cells.end(), QJsonValue("0"), QJsonValue(0));
        return isRight(Function::Shift, evidence.given(index), cells);
    };
    if (evidence.always(rightButForText))
        return &textZero;
    for (const int cleared : {side - 1, side}) {
        const auto clears = [&](int index) {
            Row row = evidence.given(index).row;
            std::fill_n(row.begin(), cleared, 0);
            return evidence.got(index) == toJson(row) && evidence.result(index).argument == toJson(row);
        };
        if (evidence.always(clears))
            return &assigns;
    }
    if (sortsByValue(evidence))
        return &sorts;
    const Mistake *mistake = ofLoop(evidence);
    return mistake ? mistake : ofLength(evidence);
}

} // namespace atelier::workshop::diagnosis
