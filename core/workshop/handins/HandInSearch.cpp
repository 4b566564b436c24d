#include "core/workshop/handins/HandInSearch.h"

#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/handins/HandIn.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace atelier::workshop {
namespace {

/// Goes through one folder given by the user.
class FolderWalk {
    Q_DECLARE_TR_FUNCTIONS(HandInSearch)

public:
    QStringList files;
    QList<HandInSearch::Skipped> skipped;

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
        besideCode = besideCode || (depth > 0 && std::ranges::any_of(names, HandIn::canRead));
        if (names.isEmpty() && depth == 1)
            skipped.append({folder, tr("The folder is empty.")});
        for (const QString &name : std::as_const(names)) {
            const QString path = QDir(folder).filePath(name);
            if (Files::isFolder(path))
                visit(path, depth + 1, besideCode);
            else if (HandIn::canRead(name))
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

HandInSearch HandInSearch::find(const QStringList &paths)
{
    HandInSearch found;
    for (const QString &path : paths) {
        const bool isFolder = Files::isFolder(path);
        FolderWalk walk;
        if (isFolder)
            walk.visit(path, 0, false);
        else if (Files::exists(path) && HandIn::canRead(path))
            walk.files << path;
        const bool unreadable = isFolder && walk.files.removeOne(path);
        found.files << walk.files;
        found.skipped << walk.skipped;
        if (walk.files.isEmpty()) {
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

QString HandInSearch::Skipped::sentence() const
{
    return tr("“%1” is not marked. %2").arg(Files::displayed(path), reason);
}

} // namespace atelier::workshop
