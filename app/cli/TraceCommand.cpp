#include "app/cli/GameCommands.h"
#include "app/cli/Output.h"
#include "core/lesson/narration/Narration.h"
#include "core/storage/BoardJson.h"
#include "core/storage/BoardText.h"

#include <QJsonObject>

namespace atelier::cli {
namespace {

struct TraceCommand {
    Q_DECLARE_TR_FUNCTIONS(TraceCommand)

public:
    static QJsonObject asJson(const Trace &trace)
    {
        QJsonArray steps;
        for (int step = 1; step <= trace.slideStepCount(); ++step) {
            const Frame &frame = trace.frameAfter(step);
            steps.append(QJsonObject{{"kind", nameOf(trace.kindOf(step))},
                                     {"row", frame.i < 0 ? QJsonValue() : frame.i},
                                     {"board", toJson(frame.board)}});
        }
        const Frame &last = trace.frameAfter(trace.slideStepCount());
        return {{"before", toJson(trace.before.board)},     {"after", toJson(last.board)},
                {"moved", trace.spawn.has_value()},         {"gained", static_cast<qint64>(last.gained)},
                {"over", allowsNoMove(trace.before.board)}, {"steps", steps}};
    }

    static void printText(const Trace &trace)
    {
        print(Narration::title(trace, 0) + '\n' + BoardText::formatTable(trace.before.board, "    "));
        for (int step = 1; step <= trace.slideStepCount(); ++step) {
            const Frame &frame = trace.frameAfter(step);
            print(QString("\n%1. %2").arg(step).arg(Narration::title(trace, step)));
            print("    " + Narration::sentence(trace, step));
            if (frame.i < 0) {
                print(BoardText::formatTable(frame.board, "    "));
            } else {
                print(QString("    %1 → %2")
                          .arg(BoardText::format(trace.frameAfter(step - 1).board.rowCopy(frame.i)),
                               BoardText::format(frame.board.rowCopy(frame.i))));
            }
        }
        const Frame &last = trace.frameAfter(trace.slideStepCount());
        print('\n' + tr("Result") + '\n' + BoardText::formatTable(last.board, "    ") + '\n');
        if (allowsNoMove(trace.before.board))
            print(tr("This board allows no move."));
        else
            print(trace.spawn ? tr("Points won: %1").arg(last.gained) : tr("Nothing moved."));
    }

    static int run(const Arguments &arguments)
    {
        const auto direction = static_cast<Direction>(arguments.choice("move", {"left", "down", "right", "up"}));
        const Trace trace = traceMove(startGame({.start = arguments.requiredBoard()}), direction);
        if (arguments.has("json"))
            printJson(QJsonDocument(asJson(trace)));
        else
            printText(trace);
        return Done;
    }
};

} // namespace

Command traceCommand()
{
    return {TraceCommand::tr("--board TEXT --move left|down|right|up"),
            TraceCommand::tr("Show every step of one move, without the new tile."),
            {Arguments::boardOption(),
             Arguments::boardFileOption(),
             {"move", "DIRECTION", TraceCommand::tr("One of left, down, right, up")},
             Arguments::jsonOption()},
            TraceCommand::run};
}

} // namespace atelier::cli
