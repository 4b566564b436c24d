#include "core/workshop/Report.h"

#include "core/storage/Files.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace atelier::workshop {
namespace {

QJsonValue lineOrNull(int line)
{
    return line > 0 ? QJsonValue(line) : QJsonValue();
}

QJsonObject asJson(const Verdict &verdict)
{
    if (verdict.status == Status::NotJudged)
        return {{"status", nameOf(Status::Missing)}, {"reason", verdict.message()}};
    QJsonObject object{{"status", nameOf(verdict.status)}};
    if (!verdict.remark().isEmpty())
        object["remark"] = verdict.remark();
    if (verdict.status != Status::Fail)
        return object;
    object["input"] = verdict.given.input();
    object["expected"] = verdict.expected;
    object["got"] = verdict.got;
    object["message"] = verdict.message();
    object["mistake"] = verdict.mistake ? QJsonValue(verdict.mistake->id) : QJsonValue();
    object["line"] = lineOrNull(verdict.line());
    return object;
}

/// A pupil's text must not steer a terminal, nor break a record in two.
QString printable(QString text)
{
    static const QRegularExpression control(R"([\x00-\x1F\x7F-\x9F\x{2028}\x{2029}])");
    return text.replace(control, " ");
}

QString csvRecord(QStringList cells)
{
    // A spreadsheet in another language splits on the other separator, inside quotes too.
    static const QRegularExpression formula(R"((?:^|[,;])\K(?=[\s"]*[=+\-@]))");
    static const QRegularExpression special(R"([",;])");
    for (QString &cell : cells) {
        cell = printable(cell).replace(formula, "'");
        if (cell.contains(special))
            cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cells.join(QLocale().language() == QLocale::French ? ';' : ',');
}

QStringList details(const Verdict &verdict)
{
    if (verdict.status == Status::NotJudged)
        return {verdict.message()};
    if (verdict.status != Status::Fail)
        return verdict.remark().isEmpty() ? QStringList() : QStringList{verdict.remark()};
    const QJsonValue input = verdict.given.input();
    const QString given = verdict.given.direction
                              ? Report::tr("%1, direction %2").arg(asText(input["board"]), asText(input["direction"]))
                              : asText(input);
    QStringList lines{verdict.message(), Report::tr("Given: %1").arg(given),
                      Report::tr("Expected: %1").arg(asText(verdict.expected))};
    if (!verdict.fault)
        lines << Report::tr("Got: %1").arg(asText(verdict.got));
    return lines;
}

} // namespace

void Report::refuse(const Fault &reason)
{
    error = reason;
    together = {.status = Status::NotJudged, .fault = reason};
    for (const Function function : allFunctions)
        functions[indexOf(function)] = {.function = function, .status = Status::NotJudged, .fault = reason};
}

int Report::count(Status status) const
{
    return static_cast<int>(std::ranges::count(functions, status, &Verdict::status));
}

QStringList Report::remarks() const
{
    QStringList sentences;
    for (const Fault &problem : skipped)
        sentences << tr("A statement outside the functions was skipped. %1").arg(problem.located());
    if (noBreakSpaceLine > 0) {
        sentences << tr("Line %1 has a no-break space, as in code pasted from a document. JavaScript accepts it.")
                         .arg(noBreakSpaceLine);
    }
    return sentences;
}

QString Report::statusText(Status status)
{
    return std::array{tr("missing"), tr("pass"), tr("fail"), tr("not judged")}[static_cast<int>(status)];
}

QJsonObject Report::toJson() const
{
    QJsonObject verdicts;
    for (const Function function : allFunctions)
        verdicts[nameOf(function)] = asJson(functions[indexOf(function)]);
    return {
        {"file", Files::displayed(file)},
        {"language", language ? nameOf(*language) : QJsonValue()},
        {"error", error ? QJsonObject{{"message", error->located()}, {"line", lineOrNull(error->line)}} : QJsonValue()},
        {"functions", verdicts},
        {"together", asJson(together)},
        {"remarks", QJsonArray::fromStringList(remarks())}};
}

QString Report::toText() const
{
    constexpr int nameWidth = 24;
    QStringList lines{printable(Files::displayed(file))};
    const auto add = [&](const QString &name, const Verdict &verdict) {
        lines << "  " + name.leftJustified(nameWidth) + statusText(verdict.status);
        for (const QString &detail : details(verdict))
            lines << "      " + printable(detail);
    };
    if (error)
        lines << "  " + printable(error->located());
    if (!cannotRun()) {
        for (const Function function : allFunctions)
            add(nameOf(function), functions[indexOf(function)]);
        add(tr("together"), together);
        if (!together.supplied.isEmpty())
            lines << "      " + together.suppliedNote();
    }
    for (const QString &remark : remarks())
        lines << "  " + printable(remark);
    return lines.join('\n');
}

QString Report::csvHeader()
{
    QStringList cells{tr("file"), tr("language")};
    for (const Function function : allFunctions)
        cells << nameOf(function);
    return QChar(QChar::ByteOrderMark) +
           csvRecord(cells << tr("together", "CSV column") << tr("passed") << tr("messages"));
}

QString Report::toCsv() const
{
    QStringList cells{Files::displayed(file), language ? nameOf(*language) : ""};
    QStringList messages;
    if (error)
        messages << error->located();
    const auto add = [&](const QString &name, const Verdict &verdict, bool saysMore) {
        cells << statusText(verdict.status);
        if (saysMore && !details(verdict).isEmpty() && !messages.contains(details(verdict).first()))
            messages << tr("%1: %2").arg(name, details(verdict).first());
    };
    for (const Function function : allFunctions)
        add(nameOf(function), functions[indexOf(function)], true);
    add(tr("together"), together, count(Status::Fail) == 0);
    if (!together.supplied.isEmpty())
        messages << tr("%1: %2").arg(tr("together"), together.suppliedNote());
    return csvRecord(cells << QString::number(count(Status::Pass)) << (messages + remarks()).join(" | "));
}

void tally(const Report &report, QList<Tally> &tallies)
{
    const auto add = [&](std::optional<Function> function, const Mistake *mistake) {
        if (!mistake)
            return;
        const auto found = std::ranges::find_if(
            tallies, [&](const Tally &each) { return each.function == function && each.mistake == mistake; });
        if (found == tallies.end())
            tallies.append({function, mistake, 1});
        else
            ++found->count;
    };
    for (const Verdict &verdict : report.functions)
        add(verdict.function, verdict.mistake);
    if (report.together.mistake != report.functions[indexOf(Function::Move)].mistake)
        add(std::nullopt, report.together.mistake);
    std::stable_sort(tallies.begin(), tallies.end(), [](const Tally &a, const Tally &b) { return a.count > b.count; });
}

} // namespace atelier::workshop
