#include "core/system/CodePages.h"

// Qt has ICU here, so there is no encoding to add.
namespace atelier::system {

QString fromCodePage(const QByteArray &, const QByteArray &)
{
    return {};
}

QByteArray toCodePage(const QString &, const QByteArray &)
{
    return {};
}

} // namespace atelier::system
