#include "core/storage/Resource.h"

#include <QFile>

namespace atelier {

QString readResource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace atelier
