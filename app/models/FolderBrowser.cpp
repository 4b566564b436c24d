#include "app/models/FolderBrowser.h"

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
    : QObject(parent), m_folder(QFileInfo(lastFolder()).isDir() ? lastFolder() : QDir::homePath())
{
}

QVariantList FolderBrowser::entries() const
{
    QVariantList list;
    const QDir::SortFlags order = QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware;
    for (const QFileInfo &entry : QDir(m_folder.path()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, order)) {
        if (entry.isDir() || m_suffixes.contains(entry.suffix(), Qt::CaseInsensitive))
            list << QVariantMap{{"name", entry.fileName()}, {"isFolder", entry.isDir()}};
    }
    return list;
}

bool FolderBrowser::enter(const QString &name)
{
    if (!QFileInfo(pathOf(name)).isDir())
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
