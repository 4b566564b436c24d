#pragma once

#include <QStringList>

namespace atelier {

/// The program with no command: makes its own application object, and returns the exit status when the window closes.
/// Help and errors need no display.
int runWindow(char *program, const QStringList &words, const QString &language);

} // namespace atelier
