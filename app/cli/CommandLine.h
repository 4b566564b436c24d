#pragma once

#include "app/cli/Command.h"

#include <optional>

namespace atelier::cli {

/// What the program was started with, as far as it can be read before the command is known.
struct CommandLine {
    CommandLine(int argc, char **argv);

    /// The command's name comes first, or after `--lang`. It is taken out of `words`.
    std::optional<CommandEntry> take(const QList<CommandEntry> &commands);
    /// Empty if none is asked for.
    QString language() const;
    /// Needs an application object. Returns the exit status.
    int run(const CommandEntry &entry) const;

    QStringList words;
};

} // namespace atelier::cli
