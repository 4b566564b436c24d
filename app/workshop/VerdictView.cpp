#include "app/workshop/VerdictView.h"

#include "core/storage/BoardJson.h"

#include <algorithm>

namespace atelier::workshop {

ValueView ValueView::of(const QString &label, const QJsonValue &value, const std::optional<QJsonValue> &other)
{
    constexpr int longestText = 300;
    const QString text = asText(value).left(longestText);
    const QJsonArray rows = value[0].isArray() ? value.toArray() : QJsonArray{value};
    const qsizetype columns = rows[0].toArray().size();
    ValueView view{.label = label, .text = text, .columns = static_cast<int>(columns)};
    for (const QJsonValue row : rows) {
        for (const QJsonValue cell : row.toArray().size() == columns ? row.toArray() : QJsonArray()) {
            if (cell.toInteger(-1) >= 0)
                view.cells << cell.toDouble();
        }
    }
    if (view.cells.size() != rows.size() * columns || std::max(rows.size(), columns) > Board::maxSize)
        return {label, text};
    const QList<double> others = other ? of({}, *other).cells : view.cells;
    for (int cell = 0; cell < view.cells.size(); ++cell) {
        if (view.cells[cell] != others.value(cell, -1))
            view.marked << cell;
    }
    return view;
}

VerdictView VerdictView::of(const Verdict &verdict)
{
    VerdictView view{.message = (verdict.message() + ' ' + verdict.suppliedNote()).trimmed()};
    if (MarkView::kindOf(verdict) > Mark::Fail)
        return view;
    const bool failed = verdict.status == Status::Fail;
    const bool anyOf = verdict.task->drawsAtRandom();
    const Case &given = verdict.given;
    QString label = failed ? tr("Given") : tr("Example");
    if (given.direction)
        label += " · " + QStringList{tr("left"), tr("down"), tr("right"), tr("up")}[quarterTurns(*given.direction)];
    view.tone = failed ? Tone::Bad : Tone::Plain;
    view.line = verdict.line();
    view.onRow = !given.row.empty();
    view.given = ValueView::of(label, view.onRow ? toJson(given.row) : toJson(given.board));
    view.expected = ValueView::of(anyOf ? tr("One right result") : tr("Expected"), verdict.expected);
    if (failed && !verdict.fault)
        view.got = ValueView::of(tr("Got"), verdict.got, anyOf ? verdict.got : verdict.expected);
    return view;
}

VerdictView VerdictView::of(const Fault &error, VerdictView view)
{
    view.tone = Tone::Bad;
    view.message = error.located();
    view.line = error.line;
    view.code = error.code.trimmed();
    return view;
}

QString VerdictView::consentRequest(const system::Python &python)
{
    if (python.program.isEmpty() || python.isConfined())
        return {};
    return tr("Python cannot be confined on this computer: the code could read or change your files and use the "
              "network.") +
           ' ' + python.confinementAdvice();
}

Mark::Kind MarkView::kindOf(const Verdict &verdict)
{
    const bool helped = verdict.status == Status::Pass && !verdict.supplied.isEmpty();
    return helped ? Mark::Helped : static_cast<Mark::Kind>(verdict.status);
}

} // namespace atelier::workshop
