#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/storage/InputError.h"
#include "core/workshop/Marking.h"

namespace atelier::cli {
namespace {

using namespace workshop;

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static void printSummary(qsizetype files, int wrong, const QList<Tally> &tallies)
    {
        constexpr int shown = 5;
        print(tr("Files: %1. With something wrong: %2.").arg(files).arg(wrong));
        if (!tallies.isEmpty())
            print(tr("Commonest mistakes:"));
        for (const Tally &each : tallies.mid(0, shown)) {
            const QString name = each.function ? nameOf(*each.function) : Report::tr("together");
            print(QString("%1 × ").arg(each.count, 4) + Report::tr("%1: %2").arg(name, each.mistake->description()));
        }
    }

    /// Each report is printed as it comes, so that memory stays flat however large the class.
    static int mark(const QStringList &files, const Arguments &arguments)
    {
        const bool json = arguments.has("json");
        const bool csv = arguments.has("csv");
        if (json || csv)
            print(json ? "[" : Report::csvHeader() + '\r');
        QList<Tally> tallies;
        int wrong = 0;
        qsizetype left = files.size();
        bool warned = false;
        markFiles(files, {.trusted = arguments.has("trust")}, [&](const Report &report) {
            if (json)
                printJson(QJsonDocument(report.toJson()), --left > 0 ? "," : "\n]");
            else
                print(csv ? report.toCsv() + '\r' : report.toText() + '\n');
            flushOutput();
            const auto kind = report.error ? report.error->kind : Fault::Kind::Syntax;
            if ((kind == Fault::Kind::NoPython || kind == Fault::Kind::Unconfined) && !std::exchange(warned, true))
                printError(Fault{kind}.explanation());
            wrong += report.isWrong() ? 1 : 0;
            tally(report, tallies);
        });
        if (!json && !csv && files.size() > 1)
            printSummary(files.size(), wrong, tallies);
        return wrong > 0 ? WrongFunction : Done;
    }

    static int run(const Arguments &arguments)
    {
        if (arguments.has("json") && arguments.has("csv"))
            throw InputError(tr("Give --json or --csv, not both."));
        if (arguments.positional().isEmpty())
            throw InputError(tr("Name at least one file or folder. See --help."));
        const Handins handins = Handins::find(arguments.positional());
        for (const QString &complaint : handins.complaints)
            printError(complaint);
        const int status = handins.files.isEmpty() ? BadInput : mark(handins.files, arguments);
        for (const Handins::Skipped &skipped : handins.skipped)
            printError(skipped.sentence());
        return handins.complaints.isEmpty() ? status : BadInput;
    }
};

} // namespace

Command checkCommand()
{
    return {CheckCommand::tr("FILE_OR_FOLDER…"),
            CheckCommand::tr("Test the lesson’s functions in pupils’ .js and .py files."),
            {Arguments::jsonOption(),
             {"csv", {}, CheckCommand::tr("Print a table for a spreadsheet")},
             {"trust", {}, CheckCommand::tr("Run Python files even where they cannot be confined")}},
            CheckCommand::run,
            true};
}

} // namespace atelier::cli
