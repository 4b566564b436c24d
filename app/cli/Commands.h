#pragma once

#include "app/cli/Command.h"

namespace atelier::cli {

struct CommandEntry {
    const char *name;
    /// Called once the language is set, since descriptions are translated.
    Command (*describe)();
    /// Fonts need a QGuiApplication, though not a display.
    bool needsFonts = false;
};

const std::vector<CommandEntry> &commands();

Command traceCommand();
Command replayCommand();
Command worksheetCommand();
Command checkCommand();
Command exportCommand();
Command markCommand();
Command hintCommand();
Command autoplayCommand();
Command reviewCommand();

} // namespace atelier::cli
