#pragma once

#include "app/cli/Command.h"

namespace atelier::cli {

/// The commands that need only the rules and the coach.
QList<CommandEntry> gameCommands();

Command traceCommand();
Command replayCommand();
Command hintCommand();
Command autoplayCommand();
Command reviewCommand();

} // namespace atelier::cli
