#include "core/workshop/Recording.h"

#include "core/workshop/Evidence.h"
#include "core/workshop/Limits.h"

namespace atelier::workshop {

Recording record(const Source &source, const Host &host, const Call &call, const Case &given)
{
    const Result result = Runner(source, host, true).runOne(call, given);
    Recording recording{{}, verdictOn(call.function, given, result), result.output};
    for (const QJsonValue each : result.steps) {
        if (recording.steps.size() == limits::steps)
            break;
        Step step{each["line"].toInt(), each["path"].toVariant().toStringList(), {}};
        for (const QJsonValue variable : each["variables"].toArray())
            step.variables.append({variable[0].toString(), variable[1]});
        recording.steps << step;
    }
    return recording;
}

} // namespace atelier::workshop
