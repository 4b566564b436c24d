#include "core/system/Desktop.h"

#include "core/system/Paths.h"

#include <QDir>

namespace atelier::system {

bool hasDisplay()
{
    return true;
}

bool hasGpu()
{
    // The software renderer is quick enough, and depends on no driver. Direct3D has never been tried.
    return false;
}

int pcScanCode(unsigned nativeScanCode)
{
    return static_cast<int>(nativeScanCode);
}

void prepareWindowSystem(bool) {}

// The usual platform needs no display, and is the only one that knows the system's fonts.
void prepareWithoutWindow() {}

QStringList bundledFonts()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(programFolder() + "/fonts").entryInfoList(QDir::Files))
        paths << file.filePath();
    return paths;
}

} // namespace atelier::system
