#include "core/lesson/Misconception.h"

#include <algorithm>

namespace atelier {
namespace {

using Rows = std::vector<Row>;
using Reasoning = Row (*)(Row);

Row shifted(Row row)
{
    shiftZeros(row);
    return row;
}

Row added(Row row)
{
    addNeighbours(row);
    return row;
}

Row slid(Row row)
{
    slideRow(row);
    return row;
}

Row reversed(Row row)
{
    std::ranges::reverse(row);
    return row;
}

Row slidTwice(Row row)
{
    return slid(slid(std::move(row)));
}

Row slidUntilStill(Row row)
{
    for (size_t pass = 0; pass < row.size(); ++pass)
        row = slid(row);
    return row;
}

/// A fresh sum meets the next tile, as in [2,2,4,0] giving [8,0,0,0], and the holes stay.
Row addedInChains(Row row)
{
    for (size_t sum = 0, next = 1; next < row.size(); ++next) {
        if (row[next] == row[sum])
            row[sum] += std::exchange(row[next], 0);
        else
            sum = next;
    }
    return row;
}

/// Pairs are sought from the right, and each sum is written in its pair's left cell.
Row addedFromRight(Row row)
{
    for (int n = static_cast<int>(row.size()) - 2; n >= 0; --n) {
        if (row[n] != 0 && row[n] == row[n + 1]) {
            row[n] += std::exchange(row[n + 1], 0);
            --n;
        }
    }
    return row;
}

Row withOneZeroMoved(Row row)
{
    const auto zero = std::ranges::find(row, Tile{0});
    if (zero != row.end())
        std::rotate(zero, zero + 1, row.end());
    return row;
}

std::vector<std::pair<Misconception, Reasoning>> rowReasonings(Question::Kind kind)
{
    using enum Misconception;
    if (kind == Question::Shift) {
        return {{SkippedShift, [](Row row) { return row; }},
                {SkippedShift, withOneZeroMoved},
                {WrongSide, [](Row row) { return reversed(shifted(reversed(std::move(row)))); }},
                {WentAhead, slid},
                {WentAhead, [](Row row) { return added(shifted(std::move(row))); }}};
    }
    if (kind == Question::Add) {
        return {{WentAhead, slid},
                {MergedTwice, addedInChains},
                {MergedTwice, slidTwice},
                {MergedTwice, slidUntilStill},
                {WrongEnd, addedFromRight},
                {WrongEnd, [](Row row) { return reversed(added(reversed(std::move(row)))); }},
                {WrongEnd, [](Row row) { return shifted(addedFromRight(std::move(row))); }}};
    }
    return {{MergedTwice, slidTwice},
            {MergedTwice, slidUntilStill},
            {MergedTwice, [](Row row) { return shifted(addedInChains(shifted(std::move(row)))); }},
            {WrongEnd, [](Row row) { return shifted(addedFromRight(shifted(std::move(row)))); }},
            {SkippedShift, [](Row row) { return shifted(added(std::move(row))); }},
            {SkippedShift, [](Row row) { return added(shifted(std::move(row))); }},
            {SkippedShift, added},
            {WrongSide, [](Row row) { return reversed(slid(reversed(std::move(row)))); }}};
}

Rows turnedBy(Rows rows, int turns)
{
    for (int turn = 0; turn < turns; ++turn)
        rows = rotated(Board::fromRows(rows)).rows();
    return rows;
}

Rows eachRow(Rows rows, Reasoning reasoning)
{
    std::ranges::transform(rows, rows.begin(), reasoning);
    return rows;
}

std::vector<std::pair<Misconception, Rows>> wrongAnswers(const Question &question)
{
    std::vector<std::pair<Misconception, Rows>> answers;
    if (question.kind == Question::Turn) {
        answers.emplace_back(Misconception::TurnedWrongWay, turnedBy(question.given, 3));
        for (int turns = 0; turns < 4; ++turns)
            answers.emplace_back(Misconception::Mirrored, eachRow(turnedBy(question.given, turns), reversed));
    } else {
        const Rows facingLeft = turnedBy(question.given, quarterTurns(question.direction));
        for (const auto &[misconception, reasoning] : rowReasonings(question.kind))
            answers.emplace_back(misconception,
                                 turnedBy(eachRow(facingLeft, reasoning), turnsBack(question.direction)));
    }
    const Rows right = question.answer();
    std::erase_if(answers, [&](const auto &entry) { return entry.second == right; });
    return answers;
}

} // namespace

std::vector<Row> Question::answer() const
{
    if (kind == Turn)
        return turnedBy(given, 1);
    if (kind != WholeMove)
        return eachRow(given, kind == Shift ? shifted : kind == Add ? added : slid);
    Board board = Board::fromRows(given);
    moveTiles(board, direction);
    return board.rows();
}

std::optional<Question> Question::forStep(const Trace &trace, int step)
{
    if (step < 1 || step > trace.slideStepCount())
        return std::nullopt;
    const Board &before = trace.frameAfter(step - 1).board;
    if (trace.kindOf(step) == StepKind::Rotate)
        return Question{Turn, before.rows()};
    const Row row = before.rowCopy(trace.frameAfter(step).i);
    if (std::ranges::none_of(row, std::identity()))
        return std::nullopt;
    return Question{trace.kindOf(step) == StepKind::Add ? Add : Shift, {row}};
}

std::optional<Misconception> Misconceptions::find(const Question &question, const std::vector<Row> &answer)
{
    for (const auto &[misconception, rows] : wrongAnswers(question)) {
        if (rows == answer)
            return misconception;
    }
    return std::nullopt;
}

QList<Misconception> Misconceptions::revealedBy(const Question &question)
{
    QList<Misconception> found;
    for (const auto &[misconception, rows] : wrongAnswers(question)) {
        if (!found.contains(misconception))
            found << misconception;
    }
    return found;
}

QString Misconceptions::explain(Misconception misconception)
{
    return QStringList{
        tr("You merged twice: a tile made by a merge cannot merge again in the same move."),
        tr("You merged from the wrong end: pairs are sought from the side that the tiles move to, and the sum stays on "
           "that side."),
        tr("You skipped a shift: every zero goes to the end of the row, before the addition and again after it."),
        tr("You turned the wrong way: the grid turns clockwise, so the top row becomes the right column."),
        tr("You mirrored the grid instead of turning it: the top row must become the right column, read downwards."),
        tr("You went a step ahead: shifting only moves zeros, and adding leaves its holes where they are."),
        tr("You pushed the tiles to the wrong side."),
    }[static_cast<int>(misconception)];
}

} // namespace atelier
