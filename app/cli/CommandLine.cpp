#include "app/cli/CommandLine.h"

#include "app/shell/Language.h"
#include "core/system/Paths.h"

namespace atelier::cli {

CommandLine::CommandLine(int argc, char **argv) : words(system::commandLine(argc, argv)) {}

std::optional<CommandEntry> CommandLine::take(const QList<CommandEntry> &commands)
{
    const qsizetype position = words.value(1) == "--lang" ? 3 : words.value(1).startsWith("--lang=") ? 2 : 1;
    for (const CommandEntry &entry : commands) {
        if (words.value(position) == entry.name) {
            words.removeAt(position);
            return entry;
        }
    }
    return std::nullopt;
}

QString CommandLine::language() const
{
    for (qsizetype index = words.size() - 1; index > 0; --index) {
        if (words[index] == "--lang")
            return words.value(index + 1).toLower();
        if (words[index].startsWith("--lang="))
            return words[index].section('=', 1).toLower();
    }
    return {};
}

int CommandLine::run(const CommandEntry &entry) const
{
    language::use(language());
    return execute(entry.name, entry.describe(), words);
}

} // namespace atelier::cli
