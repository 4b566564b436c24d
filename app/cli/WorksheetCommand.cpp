#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/lesson/print/Worksheet.h"
#include "core/storage/AtomicFile.h"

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
        if (arguments.has("count"))
            sheet.count = static_cast<int>(arguments.integer("count", 1, Worksheet::maxCount));
        if (arguments.has("level"))
            sheet.level = static_cast<int>(arguments.integer("level", 1, ExerciseGenerator::levelCount));
        const QString path = arguments.text("output");
        AtomicFile::write(path, sheet.toPdf());
        print(tr("Worksheet written to %1").arg(path));
        return Done;
    }
};

} // namespace

Command worksheetCommand()
{
    return {WorksheetCommand::tr("--seed N --output FILE.pdf [options]"),
            WorksheetCommand::tr("Write a sheet of exercises as an A4 PDF."),
            {Arguments::seedOption(),
             {"output", Arguments::tr("FILE"), WorksheetCommand::tr("The PDF to write")},
             {"count", "N", WorksheetCommand::tr("The number of exercises, from 1 to 200 (default: 10)")},
             {"level", "N", WorksheetCommand::tr("Only level 1, 2 or 3 (default: all three, in order)")},
             {"answers", {}, WorksheetCommand::tr("Add the answer key, on pages of its own")}},
            WorksheetCommand::run};
}

} // namespace atelier::cli
