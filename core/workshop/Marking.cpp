#include "core/workshop/Marking.h"

#include "core/workshop/Judge.h"

#include <QCollator>
#include <QDir>
#include <QSet>
#include <QThread>
#include <QThreadPool>

#include <deque>
#include <future>

namespace atelier::workshop {
namespace {

void collect(const QDir &folder, QSet<QString> &visited, QStringList &files)
{
    // What archives and tools leave beside the work.
    static const QStringList ignored{"__MACOSX", "__pycache__", "node_modules", "site-packages"};
    if (visited.contains(folder.canonicalPath()))
        return;
    visited << folder.canonicalPath();
    for (const QFileInfo &entry : folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        if (entry.isDir() && !ignored.contains(entry.fileName()))
            collect(entry.filePath(), visited, files);
        else if (languageOfFile(entry.fileName()) && !entry.fileName().startsWith('.'))
            files << entry.filePath();
    }
}

} // namespace

Handins Handins::find(const QStringList &paths)
{
    QCollator byName{QLocale(QLocale::French)};
    byName.setNumericMode(true);
    Handins found;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        QStringList files;
        if (info.isDir()) {
            QSet<QString> visited;
            collect(path, visited, files);
            std::stable_sort(files.begin(), files.end(), byName);
        } else if (info.exists() && languageOfFile(path)) {
            files << path;
        }
        found.files << files;
        if (files.isEmpty()) {
            found.complaints << (!info.exists()       ? tr("Cannot read “%1”: there is no such file or folder.")
                                 : !info.isReadable() ? tr("Cannot read “%1”: permission denied.")
                                 : info.isDir()       ? tr("The folder “%1” holds no .js or .py file.")
                                                      : tr("“%1” is not a .js or .py file."))
                                    .arg(path);
        }
    }
    found.files.removeDuplicates();
    return found;
}

void markFiles(const QStringList &files, const Host &host, const std::function<void(const Report &)> &deliver)
{
    // Each child may take its whole allowance of memory.
    constexpr int mostChildren = 4;
    // Enough that one slow file keeps no core idle, and few enough that memory stays flat.
    constexpr std::size_t mostWaiting = 32;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostChildren));
    std::deque<std::future<Report>> waiting;
    for (qsizetype next = 0; next < files.size() || !waiting.empty();) {
        if (next < files.size() && waiting.size() < mostWaiting) {
            const auto task = std::make_shared<std::packaged_task<Report()>>([path = files[next++], host] {
                if (host.stop.stop_requested())
                    throw Cancelled();
                return judgeFile(path, host);
            });
            waiting.push_back(task->get_future());
            pool.start([task] { (*task)(); });
        } else {
            deliver(waiting.front().get());
            waiting.pop_front();
        }
    }
}

} // namespace atelier::workshop
