#include "app/shell/FolderBrowser.h"

#include "core/storage/InputError.h"

#include <QGuiApplication>
#include <QPointer>
#include <QStandardPaths>
#include <QWindow>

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

QStringList FolderBrowser::entries() const
{
    QStringList names;
    // A folder that cannot be read is shown empty.
    problemOf([&] { names = Files::namesIn(m_folder.path()); });
    names.removeIf(
        [this](const QString &name) { return name.startsWith('.') || !(hasSuffix(name) || isFolder(name)); });
    std::stable_partition(names.begin(), names.end(), [this](const QString &name) { return isFolder(name); });
    return names;
}

bool FolderBrowser::hasSuffix(const QString &name) const
{
    return m_suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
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
    return m_suffixes.isEmpty() || hasSuffix(name) ? name : name + '.' + m_suffixes.first();
}

bool FolderBrowser::usesSystemDialog()
{
    return system::hasFileDialog(QGuiApplication::platformName());
}

void FolderBrowser::askSystem(int purpose, const QString &title, const QString &fileName)
{
    const system::PathQuestion question{.purpose = static_cast<system::PathQuestion::Purpose>(purpose),
                                        .title = title,
                                        .folder = m_folder.absolutePath(),
                                        .fileName = fileName,
                                        .suffixes = m_suffixes,
                                        .owner = QGuiApplication::topLevelWindows().constFirst()->winId()};
    // The dialog handles events, which must not happen in the middle of a QML handler.
    QMetaObject::invokeMethod(
        this, [this, question] { ask(question); }, Qt::QueuedConnection);
}

void FolderBrowser::ask(system::PathQuestion question)
{
    const QPointer alive(this);
    const QString typed = system::askForPath(question);
    if (!alive)
        return;
    if (typed.isEmpty()) {
        emit answered({});
        return;
    }
    const QFileInfo target(question.purpose == system::PathQuestion::SaveFile ? withSuffix(typed) : typed);
    enter(target.isDir() ? target.filePath() : target.path());
    if (target.filePath() == typed || !target.exists()) {
        emit answered(target.filePath());
        return;
    }
    // With its ending, the name is that of a file which the dialog has not warned about.
    question.folder = target.path();
    question.fileName = target.fileName();
    ask(question);
}

} // namespace atelier
