#include "core/code/Program.h"

#include <algorithm>

namespace atelier {

QString Place::description() const
{
    if (cell > 0) {
        return file.isEmpty() ? tr("Cell %1, line %2").arg(cell).arg(line)
                              : tr("%1, cell %2, line %3").arg(file, QString::number(cell), QString::number(line));
    }
    return file.isEmpty() ? tr("Line %1").arg(line) : tr("%1, line %2").arg(file, QString::number(line));
}

QString Program::text() const
{
    QStringList texts;
    for (const Source &source : sources)
        texts << source.text;
    return texts.join('\n');
}

Place Program::placeOf(int number) const
{
    const bool isOneFile =
        std::ranges::all_of(sources, [&](const Source &each) { return each.file == sources[0].file; });
    for (const Source &source : sources) {
        const int lineCount = static_cast<int>(source.text.count('\n')) + 1;
        if (number > 0 && number <= lineCount)
            return {isOneFile ? QString() : source.file, source.cell, source.firstLine + number - 1};
        number -= lineCount;
    }
    return {};
}

} // namespace atelier
