#include "app/cli/CoachCommands.h"

#include "app/cli/Output.h"
#include "app/coach/ReasonText.h"
#include "core/system/Terminal.h"

#include <QJsonObject>

namespace atelier::cli {

using coach::Level;

Option CoachCommands::levelOption()
{
    return {"level", "fast|strong", tr("How far the coach looks ahead (default: strong)")};
}

Level CoachCommands::level(const Arguments &arguments)
{
    if (!arguments.has("level"))
        return Level::Strong;
    return static_cast<Level>(arguments.choice("level", {nameOf(Level::Fast), nameOf(Level::Strong)}));
}

QJsonArray CoachCommands::asJson(const std::vector<coach::Reason> &reasons)
{
    QJsonArray list;
    for (const coach::Reason &reason : reasons) {
        QJsonArray cells;
        for (const auto [row, column] : reason.cells)
            cells.append(QJsonObject{{"row", row}, {"column", column}});
        list.append(QJsonObject{{"kind", nameOf(reason.kind)},
                                {"better", nameOf(reason.better)},
                                {"worse", nameOf(reason.worse)},
                                {"tile", reason.tile == 0 ? QJsonValue() : static_cast<qint64>(reason.tile)},
                                {"cells", cells},
                                {"probability", reason.probability == 0 ? QJsonValue() : reason.probability},
                                {"text", ReasonText::sentence(reason)}});
    }
    return list;
}

void CoachCommands::showProgress(const QString &text)
{
    constexpr int width = 50;
    static const bool isTerminal = system::isTerminal(stderr);
    if (isTerminal)
        system::writeUnchanged(stderr, (text.isEmpty() ? QString(width, ' ') : text).toUtf8() + '\r');
}

void CoachCommands::printColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = row[column].rightJustified(widths[column]);
        print(row.join("   "));
    }
}

} // namespace atelier::cli
