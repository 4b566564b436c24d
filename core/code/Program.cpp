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

Program Program::edited(const QString &newText, int editedLine) const
{
    Program program = *this;
    const int gained = static_cast<int>(newText.count('\n') - text().count('\n'));
    int first = 0;
    for (Source &source : program.sources) {
        const bool isEdited = editedLine > 0 && editedLine <= source.lineCount();
        editedLine -= source.lineCount();
        const int count = source.lineCount() + (isEdited ? gained : 0);
        source.text = newText.section('\n', first, first + count - 1);
        first += count;
    }
    return program;
}

Place Program::placeOf(int number) const
{
    const bool isOneFile =
        std::ranges::all_of(sources, [&](const Source &each) { return each.file == sources[0].file; });
    for (const Source &source : sources) {
        if (number > 0 && number <= source.lineCount())
            return {isOneFile ? QString() : source.file, source.cell, source.firstLine + number - 1};
        number -= source.lineCount();
    }
    return {};
}

} // namespace atelier
