#include "app/cli/GameCommands.h"

namespace atelier::cli {

QList<CommandEntry> gameCommands()
{
    return {{"trace", traceCommand},
            {"replay", replayCommand},
            {"hint", hintCommand},
            {"autoplay", autoplayCommand},
            {"review", reviewCommand}};
}

} // namespace atelier::cli
