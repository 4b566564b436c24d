#include "app/cli/CoachCommands.h"

#include "app/cli/Output.h"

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
