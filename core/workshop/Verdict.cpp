#include "core/workshop/Verdict.h"

#include <QJsonArray>

#include <algorithm>

namespace atelier::workshop {
namespace {

bool isRow(const QJsonValue &value)
{
    const QJsonArray cells = value.toArray();
    return cells.size() == side && std::ranges::all_of(cells, [](const QJsonValue &cell) { return cell.isDouble(); });
}

} // namespace

QString asText(const QJsonValue &value)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items << asText(item);
        return '[' + items.join(", ") + ']';
    }
    if (value.isString())
        return '"' + value.toString() + '"';
    if (value.isObject())
        return value["text"].toString();
    if (value.isBool())
        return value.toBool() ? Verdict::tr("true") : Verdict::tr("false");
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 16) : Verdict::tr("nothing");
}

std::optional<Board> numbersOf(const QJsonValue &value)
{
    const QJsonArray rows = value.toArray();
    if (rows.size() != side)
        return std::nullopt;
    Board board;
    for (int row = 0; row < side; ++row) {
        const QJsonArray cells = rows[row].toArray();
        for (int column = 0; column < side; ++column) {
            const qint64 number = cells.size() == side ? cells[column].toInteger(-1) : -1;
            if (number < 0)
                return std::nullopt;
            board.at(row, column) = number;
        }
    }
    return board;
}

QString Verdict::symptomMessage() const
{
    switch (symptom) {
    case Symptom::ChangedGrid:
        return tr("The answer is right, but the function changes the grid, which it should only read.");
    case Symptom::CellNeverDrawn:
        return tr("In hundreds of draws on an empty grid, some cells never got a tile.");
    case Symptom::ValueNeverDrawn:
        return tr("In hundreds of draws, the new tile always had the same value.");
    case Symptom::AlwaysTheSame:
        return tr("Every new game starts with its tiles in the same cells.");
    case Symptom::WrongResult:
        break;
    }
    if (takesRow(function))
        return isRow(got) ? tr("The row returned is not the one expected.")
                          : tr("The result is not a row of four numbers.");
    if (function == Function::Maximum || function == Function::End)
        return tr("The answer is not the one expected.");
    if (!numbersOf(got))
        return tr("The result is not a grid of four rows of four numbers.");
    if (function == Function::Place)
        return tr("Exactly one empty cell should get a 2 or a 4, and nothing else should change.");
    return function == Function::Start ? tr("The grid should hold exactly two tiles, each a 2 or a 4.")
                                       : tr("The grid is not the one expected.");
}

QString Verdict::message() const
{
    if (status != Status::Fail)
        return fault ? fault->located() : QString();
    QStringList sentences;
    if (culprit) {
        sentences << (misbehaved ? tr("Not run again, since %1 had to be stopped.") : tr("%1 already fails alone."))
                         .arg(nameOf(*culprit));
    }
    if (mistake)
        sentences << mistake->description();
    if (fault)
        sentences << fault->located();
    if (!mistake && !fault)
        sentences << symptomMessage();
    return sentences.join(' ');
}

QString Verdict::suppliedNote() const
{
    QStringList names;
    for (const Function each : supplied)
        names << nameOf(each);
    return names.isEmpty() ? QString() : tr("Supplied by the workshop: %1.").arg(names.join(", "));
}

QString Verdict::remark() const
{
    QStringList sentences;
    if (unevenCells)
        sentences << tr("The odds are uneven: some cells get the new tile much more often than others.");
    if (unevenValues)
        sentences << tr("A 4 should come about 1 time in 5; here its share is far from that.");
    return sentences.join(' ');
}

} // namespace atelier::workshop
