#pragma once

#include "app/cli/Arguments.h"

#include <functional>

namespace atelier::cli {

enum ExitStatus { Done = 0, WrongFunction = 1, BadInput = 2 };

struct Command;

struct CommandEntry {
    const char *name;
    /// Called once the language is set, since descriptions are translated.
    Command (*describe)();
    /// Fonts need a QGuiApplication, though not a display.
    bool needsFonts = false;
};

/// What a command accepts and does. `--help`, `--version` and `--lang` are added to every one.
struct Command {
    /// What follows the command's name in the help's first line.
    QString usage;
    QString summary;
    QList<Option> options;
    /// Returns the exit status, or throws an InputError.
    std::function<int(const Arguments &)> run;
    bool takesFiles = false;
    /// Listed in its help.
    QList<CommandEntry> commands{};
};

/// Parses `words`, then prints the help, the version or an error, or else runs the command. `name` is empty for the
/// window.
int execute(const QString &name, const Command &command, const QStringList &words);

} // namespace atelier::cli
