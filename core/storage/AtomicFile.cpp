#include "core/storage/AtomicFile.h"

#include "core/storage/InputError.h"

#include <QDir>
#include <QSaveFile>

namespace atelier {

void AtomicFile::write(const QString &path, const QByteArray &content)
{
    const QFileInfo info(path);
    const auto failure = [&](const QString &cause) {
        return InputError(tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), cause));
    };
    // Renaming over a device or a pipe would destroy it.
    if (path.isEmpty() || (info.exists() && !info.isFile()))
        throw failure(tr("this is not a file."));
    if (!info.dir().exists())
        throw failure(tr("its folder does not exist."));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw failure(tr("the file or its folder is read-only, or the name is not allowed."));
    // Qt 6.4 commits even when its last buffer could not be written, hence the flush.
    if (file.write(content) != content.size() || !file.flush() || !file.commit())
        throw failure(tr("the disk is full, or was removed."));
}

} // namespace atelier
