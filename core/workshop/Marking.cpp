#include "core/workshop/Marking.h"

#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/Judge.h"

#include <QDir>
#include <QScopeGuard>
#include <QSet>
#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <deque>
#include <future>

namespace atelier::workshop {
namespace {

/// Goes through one folder given by the user.
class Search {
    Q_DECLARE_TR_FUNCTIONS(Handins)

public:
    QStringList files;
    QList<Handins::Skipped> skipped;

    /// `besideCode`: a folder above this one, and below the class's, holds a program.
    void visit(const QString &folder, int depth, bool besideCode)
    {
        if (m_visited.contains(Files::realPath(folder)))
            return;
        m_visited << Files::realPath(folder);
        QStringList names;
        try {
            names = Files::namesIn(folder);
        } catch (const InputError &) {
            // Like a file that cannot be read, it gets a row that says why.
            files << folder;
            return;
        }
        names.removeIf(isClutter);
        besideCode = besideCode || (depth > 0 && std::ranges::any_of(names, [](const QString &name) {
                                        return languageOfFile(name).has_value();
                                    }));
        if (names.isEmpty() && depth == 1)
            skipped.append({folder, tr("The folder is empty.")});
        for (const QString &name : std::as_const(names)) {
            const QString path = QDir(folder).filePath(name);
            if (Files::isFolder(path))
                visit(path, depth + 1, besideCode);
            else if (languageOfFile(name))
                files << path;
            else if (!besideCode || !isDecoration(name))
                skipped.append({path, tr("It is not a .js or .py file.")});
        }
    }

private:
    /// What archives and tools leave beside the work.
    static bool isClutter(const QString &name)
    {
        static const QStringList names{"__MACOSX",      "__pycache__", "node_modules",
                                       "site-packages", "Thumbs.db",   "desktop.ini"};
        return name.startsWith('.') || names.contains(name);
    }

    static bool isDecoration(const QString &name)
    {
        static const QStringList suffixes{"css", "gif", "ico", "jpeg", "jpg", "mp3", "ogg", "png", "svg", "ttf", "wav"};
        return suffixes.contains(QFileInfo(name).suffix().toLower());
    }

    QSet<QString> m_visited;
};

} // namespace

Handins Handins::find(const QStringList &paths)
{
    Handins found;
    for (const QString &path : paths) {
        const bool isFolder = Files::isFolder(path);
        Search search;
        if (isFolder)
            search.visit(path, 0, false);
        else if (Files::exists(path) && languageOfFile(path))
            search.files << path;
        const bool unreadable = isFolder && search.files.removeOne(path);
        found.files << search.files;
        found.skipped << search.skipped;
        if (search.files.isEmpty()) {
            found.complaints << (!Files::exists(path) ? tr("Cannot read “%1”: there is no such file or folder.")
                                 : unreadable         ? tr("Cannot read “%1”: permission denied.")
                                 : isFolder           ? tr("The folder “%1” holds no .js or .py file.")
                                                      : tr("“%1” is not a .js or .py file."))
                                    .arg(Files::displayed(path));
        }
    }
    found.files.removeDuplicates();
    return found;
}

QString Handins::Skipped::sentence() const
{
    return tr("“%1” is not marked. %2").arg(Files::displayed(path), reason);
}

void markFiles(const QStringList &files, Host host, const std::function<void(const Report &)> &deliver)
{
    // Each child may take its whole allowance of memory.
    constexpr int mostChildren = 4;
    // Enough that one slow file keeps no core idle, and few enough that memory stays flat.
    constexpr std::size_t mostWaiting = 32;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostChildren));
    // Once `deliver` has thrown, nobody waits for the rest.
    std::stop_source stop;
    const std::stop_callback passOn(std::exchange(host.stop, stop.get_token()), [&] { stop.request_stop(); });
    const QScopeGuard abandon([&] { stop.request_stop(); });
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
