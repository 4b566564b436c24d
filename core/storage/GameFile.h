#pragma once

#include "core/storage/SavedGame.h"

#include <QCoreApplication>

namespace atelier {

/// A saved game in a file that the user names. Unlike the data folder, this never renames or changes it.
struct GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr qint64 maxBytes = 4 << 20;
    static constexpr auto extension = "g2048";

    // These throw an InputError that names the file and the cause.
    static SavedGame read(const QString &path);
    static void write(const QString &path, const SavedGame &game);

private:
    static SavedGame parse(const QByteArray &bytes);
};

} // namespace atelier
