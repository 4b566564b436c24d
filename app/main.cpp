// Loading Qt Gui and Qt Quick takes longer than most game commands do, so what needs them is in a module.

#include "app/cli/CommandLine.h"
#include "app/cli/GameCommands.h"
#include "app/cli/Output.h"
#include "app/shell/Language.h"
#include "core/system/Paths.h"

#include <QLibrary>

using namespace atelier;

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("atelier2048");
    cli::CommandLine line(argc, argv);
    if (line.words.mid(1) == QStringList{"--version"})
        return cli::execute({}, {}, line.words);
    if (const auto entry = line.take(cli::gameCommands())) {
        const QCoreApplication application(argc, argv);
        return line.run(*entry);
    }

    QLibrary module(system::programFolder() + '/' + ATELIER_FULL_PROGRAM);
    if (const auto run = reinterpret_cast<int (*)(int, char **)>(module.resolve("runFullProgram")))
        return run(argc, argv);
    const QCoreApplication application(argc, argv);
    language::use(line.language());
    cli::printError(QCoreApplication::translate("main", "A part of the program is missing. Install it again. (%1)")
                        .arg(module.errorString()));
    return cli::BadInput;
}
