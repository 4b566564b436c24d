#pragma once

#include "core/code/Program.h"

namespace atelier::workshop {

/// A pupil's work, read once: what is marked is also what is shown and stepped through.
struct HandIn {
    QString name{};
    /// Without a source if it is refused.
    Program program{};
    /// Nothing if even that is unknown, as for a folder.
    std::optional<CodeLanguage> language{};
    /// Why it could not be read; empty if it could.
    QString refusal{};

    /// Whether there is a reader for a file of this name.
    static bool canRead(const QString &path);
    static HandIn read(const QString &path);
};

} // namespace atelier::workshop
