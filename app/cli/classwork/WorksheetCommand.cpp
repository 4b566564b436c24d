#include "app/cli/Output.h"
#include "app/cli/classwork/ClassworkCommands.h"
#include "core/lesson/print/Worksheet.h"
#include "core/storage/InputError.h"

namespace atelier::cli {
namespace {

struct WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)

public:
    static int run(const Arguments &arguments)
    {
        Worksheet sheet;
        sheet.seed = arguments.seed();
        sheet.answers = arguments.has("answers");
        sheet.twoVersions = arguments.has("two-versions");
        if (arguments.has("title"))
            sheet.title = arguments.text("title");
        if (arguments.has("code"))
            sheet.codeCount = static_cast<int>(arguments.integer("code", 0, CodeExercise::maxCount));
        if (arguments.has("code-language")) {
            arguments.require("code");
            sheet.codeLanguage = CodeLanguage(arguments.choice("code-language", {"pseudo", "javascript", "python"}));
        }
        if (arguments.has("count"))
            sheet.count =
                static_cast<int>(arguments.integer("count", sheet.codeCount > 0 ? 0 : 1, Worksheet::maxCount));
        if (arguments.has("level"))
            sheet.level = static_cast<int>(arguments.integer("level", 1, ExerciseGenerator::levelCount));
        const QString path = arguments.text("output");
        const QString keyPath = arguments.has("answers-file") ? arguments.text("answers-file") : QString();
        if (arguments.has("answers-file") && keyPath.isEmpty())
            throw InputError(tr("--answers-file needs the name of a file."));
        sheet.write(path, keyPath);
        print(tr("Worksheet written to %1").arg(path));
        if (!keyPath.isEmpty())
            print(tr("Answer key written to %1").arg(keyPath));
        return Done;
    }
};

} // namespace

Command worksheetCommand()
{
    return {WorksheetCommand::tr("--seed N --output FILE.pdf [options]"),
            WorksheetCommand::tr("Write a sheet of exercises as an A4 PDF."),
            {Arguments::seedOption(),
             {"output", WorksheetCommand::tr("FILE"), WorksheetCommand::tr("The PDF to write")},
             {"count", "N", WorksheetCommand::tr("The number of exercises, from 1 to 200 (default: 10)")},
             {"level", "N", WorksheetCommand::tr("Only level 1, 2 or 3 (default: all three, in order)")},
             {"answers", {}, WorksheetCommand::tr("Add the answer key, on pages of its own")},
             {"answers-file", WorksheetCommand::tr("FILE"),
              WorksheetCommand::tr("Write the answer key to this PDF instead")},
             {"title", WorksheetCommand::tr("TEXT"), WorksheetCommand::tr("The sheet’s title, of up to 80 characters")},
             {"two-versions", {}, WorksheetCommand::tr("Write versions A and B, with different exercises")},
             {"code", "N", WorksheetCommand::tr("Add up to 12 exercises on code; --count may then be 0")},
             {"code-language", WorksheetCommand::tr("NAME"),
              WorksheetCommand::tr("pseudo (default), javascript or python")}},
            WorksheetCommand::run};
}

} // namespace atelier::cli
