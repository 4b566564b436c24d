#include "app/StartupSettings.h"

#include "core/system/Desktop.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace atelier {

void tuneQt()
{
    const auto suggest = [](const char *name, const char *value) {
        if (!qEnvironmentVariableIsSet(name))
            qputenv(name, value);
    };
    // Qt would wait 5 ms before each frame.
    suggest("QT_QPA_UPDATE_IDLE_TIME", "0");
    // Most bindings run a few times, which costs less than compiling them.
    suggest("QV4_JIT_CALL_THRESHOLD", "500");
}

void addBundledFonts()
{
    for (const QString &path : system::bundledFonts())
        QFontDatabase::addApplicationFont(path);
}

std::future<void> prepareFonts()
{
    addBundledFonts();
    // As the default, so that no other font is opened.
    QGuiApplication::setFont(QFont("Inter"));
    return std::async(std::launch::async, [] { QFontDatabase::styles("Inter"); });
}

} // namespace atelier
