#include "app/cli/Command.h"

#include "app/cli/Output.h"
#include "core/storage/InputError.h"

namespace atelier::cli {
namespace {

struct CommandHelp {
    Q_DECLARE_TR_FUNCTIONS(CommandHelp)

public:
    static QList<Option> commonOptions()
    {
        return {{"lang", "fr|en", tr("The language (default: the system's, else English)")},
                {"help", {}, tr("Show this help")},
                {"version", {}, tr("Show the version")}};
    }

    static void printHelp(const QString &name, const Command &command, const QList<Option> &options)
    {
        constexpr int column = 24;
        print(tr("Usage: %1").arg(QString("atelier2048 %1 %2").arg(name, command.usage).simplified()));
        print('\n' + command.summary + "\n\n" + tr("Options:"));
        for (const Option &option : options)
            print(QString("  --%1 %2").arg(option.name, option.valueName).leftJustified(column) + ' ' +
                  option.description);
        if (command.commands.isEmpty())
            return;
        print('\n' + tr("Commands, which need no display (each takes --help):"));
        for (const CommandEntry &entry : command.commands)
            print(QString("  %1").arg(entry.name).leftJustified(column) + ' ' + entry.describe().summary);
    }

    static QString unexpected(const QString &word)
    {
        return tr("Unexpected argument “%1”. Put quotes round a value that has spaces.").arg(word);
    }
};

} // namespace

int execute(const QString &name, const Command &command, const QStringList &words)
{
    const QList<Option> options = command.options + CommandHelp::commonOptions();
    try {
        if (words.contains("--help") || words.contains("-h")) {
            CommandHelp::printHelp(name, command, options);
            return Done;
        }
        const Arguments arguments(options, words);
        if (arguments.has("lang"))
            arguments.choice("lang", {"fr", "en"});
        if (arguments.has("version")) {
            print("atelier2048 " ATELIER_VERSION);
            return Done;
        }
        if (!command.takesFiles && !arguments.positional().isEmpty())
            throw InputError(CommandHelp::unexpected(arguments.positional().first()));
        const int status = command.run(arguments);
        flushOutput();
        return status;
    } catch (const InputError &error) {
        printError(error.message());
        return BadInput;
    } catch (const ReaderGone &) {
        return BadInput;
    }
}

} // namespace atelier::cli
