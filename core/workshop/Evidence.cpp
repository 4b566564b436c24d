#include "core/workshop/Evidence.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

bool leavesAGrid(Function function)
{
    return function == Function::Move || function == Function::Place || function == Function::Start;
}

/// Whether `after` is `before` with exactly `count` new tiles, each a 2 or a 4.
bool gainsTiles(const Board &before, const std::optional<Board> &after, int count)
{
    if (!after)
        return false;
    for (int cell = 0; cell < before.cellCount(); ++cell) {
        const Tile tile = after->cells()[cell];
        if (tile != before.cells()[cell] && (before.cells()[cell] != 0 || (tile != 2 && tile != 4)))
            return false;
    }
    return before.emptyCount() - after->emptyCount() == count;
}

/// The grid in a returned value, alone or beside something else such as a score.
std::optional<QJsonValue> returnedGrid(const QJsonValue &returned)
{
    const QJsonArray items = returned.toArray();
    for (const auto &item : items) {
        if (QJsonValue(item)[0].isArray())
            return item;
    }
    // Two lists side by side, such as a cell and its value, are no attempt at a grid.
    return items.size() > 2 && items[0].isArray() && items[1].isArray() ? std::optional(returned) : std::nullopt;
}

} // namespace

bool isRight(Function function, const Case &given, const QJsonValue &got)
{
    if (function == Function::Place)
        return gainsTiles(given.board, numbersOf(got), 1);
    if (function == Function::Start)
        return gainsTiles({}, numbersOf(got), 2);
    const QJsonValue expected = expectedOf(function, given);
    // What an `if` reads as the right answer is the right answer.
    if (function == Function::End)
        return got == expected || got == (expected.toBool() ? 1 : 0) || (got.isNull() && !expected.toBool());
    return got == expected;
}

Verdict verdictOn(Function function, const Case &given, const Result &result)
{
    QJsonValue got = result.returned;
    if (leavesAGrid(function)) {
        const bool changedRightly = numbersOf(result.grid) != given.board && isRight(function, given, result.grid);
        got = changedRightly ? result.grid : returnedGrid(result.returned).value_or(result.grid);
    }
    return {.function = function,
            .status = !result.fault && isRight(function, given, got) ? Status::Pass : Status::Fail,
            .caseCount = 1,
            .given = given,
            .expected = expectedOf(function, given),
            .got = got,
            .fault = result.fault};
}

Evidence::Evidence(Function function, std::vector<Result> results) : m_function(function), m_results(std::move(results))
{
    if (!leavesAGrid(function)) {
        read(&Result::returned);
        return;
    }
    // The grid may be returned, or left in the global or in the parameter, but in the same way on every case.
    bool returnsGrids = false;
    for (Result &each : m_results) {
        const std::optional<QJsonValue> grid = returnedGrid(each.returned);
        returnsGrids = returnsGrids || grid;
        each.returned = grid.value_or(each.grid);
    }
    for (const auto place : {&Result::returned, &Result::grid, &Result::argument}) {
        read(place);
        if (!firstFailure())
            return;
    }
    read(returnsGrids ? &Result::returned : &Result::grid);
}

void Evidence::read(QJsonValue Result::*place)
{
    m_got.clear();
    for (const Result &each : m_results)
        m_got.push_back(each.*place);
}

bool Evidence::isRightOn(int index) const
{
    return !result(index).fault && isRight(m_function, given(index), got(index)) &&
           !(m_function == Function::Start && result(index).sharedRows);
}

std::optional<int> Evidence::firstFailure() const
{
    for (int index = 0; index < count(); ++index) {
        if (!isRightOn(index))
            return index;
    }
    return std::nullopt;
}

bool Evidence::always(const std::function<bool(int)> &test) const
{
    return !ever([&](int index) { return result(index).fault || !test(index); });
}

bool Evidence::ever(const std::function<bool(int)> &test) const
{
    for (int index = 0; index < count(); ++index) {
        if (test(index))
            return true;
    }
    return false;
}

bool Evidence::behavesLike(const std::function<QJsonValue(const Case &)> &model) const
{
    return always([&](int index) { return got(index) == model(given(index)); });
}

std::array<int, side * side> Evidence::drawsByCell() const
{
    std::array<int, side * side> draws{};
    for (int index = 0; index < count(); ++index) {
        const Board after = given(index).board.isEmpty() ? numbersOf(got(index)).value_or(Board()) : Board();
        for (int cell = 0; cell < after.cellCount(); ++cell)
            draws[cell] += after.cells()[cell] != 0 ? 1 : 0;
    }
    return draws;
}

int Evidence::drawsOf(Tile value) const
{
    int draws = 0;
    for (int index = 0; index < count(); ++index) {
        const Board after = numbersOf(got(index)).value_or(Board());
        if (std::ranges::count(after.cells(), value) > std::ranges::count(given(index).board.cells(), value))
            ++draws;
    }
    return draws;
}

} // namespace atelier::workshop
