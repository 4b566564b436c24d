#include "app/shell/FolderBrowser.h"

#include "core/storage/InputError.h"

#include <QStandardPaths>

namespace atelier {
namespace {

/// Every chooser opens where the last one was left.
QString &lastFolder()
{
    static QString path = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return path;
}

} // namespace

FolderBrowser::FolderBrowser(QObject *parent)
    : QObject(parent), m_folder(Files::isFolder(lastFolder()) ? lastFolder() : QDir::homePath())
{
}

QVariantList FolderBrowser::entries() const
{
    QVariantList list;
    QStringList names;
    try {
        names = Files::namesIn(m_folder.path());
    } catch (const InputError &) {
        return list;
    }
    for (const bool folders : {true, false}) {
        for (const QString &name : names) {
            if (!name.startsWith('.') && Files::isFolder(m_folder.filePath(name)) == folders &&
                (folders || m_suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive)))
                list << QVariantMap{{"name", name}, {"isFolder", folders}};
        }
    }
    return list;
}

void FolderBrowser::startIn(const QString &folder)
{
    if (QFileInfo(folder).isDir())
        m_folder.setPath(folder);
    emit changed();
}

bool FolderBrowser::enter(const QString &name)
{
    if (!Files::isFolder(pathOf(name)))
        return false;
    m_folder.setPath(lastFolder() = pathOf(name));
    emit changed();
    return true;
}

QString FolderBrowser::pathOf(const QString &name) const
{
    const bool fromHome = name == '~' || name.startsWith("~/");
    return QDir::cleanPath(fromHome ? QDir::homePath() + name.mid(1) : m_folder.absoluteFilePath(name));
}

QString FolderBrowser::withSuffix(const QString &name) const
{
    const bool hasOne = m_suffixes.isEmpty() || m_suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
    return hasOne ? name : name + '.' + m_suffixes.first();
}

} // namespace atelier
