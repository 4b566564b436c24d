#include "core/system/FileDialog.h"

// Each desktop has its own, and Qt reaches none without Qt Widgets or D-Bus.
namespace atelier::system {

bool hasFileDialog(const QString &)
{
    return false;
}

QString askForPath(const PathQuestion &)
{
    return {};
}

} // namespace atelier::system
