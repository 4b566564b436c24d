#pragma once

// An antivirus, a backup or an editor may hold a file for a moment.

#include <QFileInfo>
#include <QThread>

namespace atelier {

/// Tries `action` until it returns true, for about two thirds of a second.
template <typename Action>
bool succeedsSoon(Action action)
{
    constexpr unsigned longestPauseMs = 320;
    for (unsigned pauseMs = 10; pauseMs <= longestPauseMs; pauseMs *= 2) {
        if (action())
            return true;
        QThread::msleep(pauseMs);
    }
    return action();
}

/// Opens an ordinary file for reading.
inline bool opensSoon(QFile &file)
{
    return QFileInfo(file).isFile() && succeedsSoon([&] { return file.open(QIODevice::ReadOnly); });
}

} // namespace atelier
