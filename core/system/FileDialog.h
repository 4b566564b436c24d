#pragma once

#include <QStringList>

#include <cstdint>

namespace atelier::system {

struct PathQuestion {
    enum Purpose : std::uint8_t { OpenFile, SaveFile, ChooseFolder };

    Purpose purpose;
    QString title;
    QString folder;
    QString fileName;
    /// Such as "pdf". The first is added to a name that has none.
    QStringList suffixes;
    /// The native id of the window that waits for the answer.
    quintptr owner;
};

/// Whether this Qt platform comes with a file dialog that users expect.
bool hasFileDialog(const QString &platformName);

/// Shows that dialog, which asks before a file is replaced. Events are handled meanwhile. Empty if it is cancelled.
QString askForPath(const PathQuestion &question);

} // namespace atelier::system
