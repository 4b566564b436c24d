#include "core/system/Desktop.h"

#include <QDir>

#include <algorithm>

namespace atelier::system {

bool hasDisplay()
{
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    if (!platform.isEmpty() && !platform.startsWith("xcb") && !platform.startsWith("wayland"))
        return true;
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

bool hasGpu()
{
    const QFileInfoList nodes = QDir("/dev/dri").entryInfoList({"renderD*"}, QDir::System);
    return std::ranges::any_of(nodes, &QFileInfo::isWritable);
}

int pcScanCode(unsigned nativeScanCode)
{
    // X11 and Wayland both count from 8.
    return static_cast<int>(nativeScanCode) - 8;
}

void prepareWindowSystem(bool softwareRendering)
{
    // Otherwise the X11 plugin loads the OpenGL driver just to choose a pixel format.
    if (softwareRendering && !qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
}

void prepareWithoutWindow()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

QStringList bundledFonts()
{
    return {};
}

} // namespace atelier::system
