#include "app/games/Bookmarks.h"

namespace atelier {

QList<int> Bookmarks::along(const QString &course) const
{
    QList<int> positions;
    for (const GameSummary &bookmark : m_all) {
        if (course.startsWith(bookmark.course))
            positions << bookmark.moves;
    }
    return positions;
}

void Bookmarks::reload()
{
    m_all = m_folder.summaries();
    emit changed();
}

void Bookmarks::set(const SavedGame &game, int moves, bool marked)
{
    SavedGame position = game.upTo(moves);
    position.played = QDateTime::currentMSecsSinceEpoch();
    const QString course = GameSummary::courseOf(position.toJson());
    bool found = false;
    for (const GameSummary &bookmark : m_folder.summaries()) {
        found |= bookmark.course == course;
        if (!marked && bookmark.course == course)
            m_folder.remove(bookmark.name);
    }
    if (marked && !found)
        m_folder.add(position);
    reload();
}

void Bookmarks::remove(const QString &name)
{
    m_folder.remove(name);
    reload();
}

} // namespace atelier
