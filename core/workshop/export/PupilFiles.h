#pragma once

#include "core/code/Program.h"

#include <QMap>

namespace atelier::workshop {

/// Contents by path, relative to a game's folder.
using FileContents = QMap<QString, QByteArray>;

/// A program as files of an exported game.
struct PupilFiles {
    /// Byte for byte. Code that came from a page or a notebook gets a file of its own.
    FileContents files{};
    /// Those that are run, in order. The others are imported, or are pictures.
    QStringList scripts{};

    /// `program` was read from `path`.
    static PupilFiles of(const QString &path, const Program &program);
};

} // namespace atelier::workshop
