#include "app/cli/Commands.h"

namespace atelier::cli {

const std::vector<CommandEntry> &commands()
{
    static const std::vector<CommandEntry> entries{
        {"trace", traceCommand},       {"replay", replayCommand},   {"worksheet", worksheetCommand, true},
        {"check", checkCommand},       {"mark", markCommand, true}, {"hint", hintCommand},
        {"autoplay", autoplayCommand}, {"review", reviewCommand},   {"export", exportCommand, true},
    };
    return entries;
}

} // namespace atelier::cli
