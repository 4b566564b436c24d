#include "core/storage/EarlierGames.h"

#include <QCoreApplication>
#include <QDir>

namespace atelier {
namespace {

QString inSubfolder(const QString &name = {})
{
    return "earlier/" + name;
}

} // namespace

QStringList EarlierGames::names() const
{
    QStringList found = QDir(m_folder.pathOf(inSubfolder())).entryList({"*.json"}, QDir::Files, QDir::Unsorted);
    for (const auto &[name, game] : m_unwritten)
        found << name;
    found.removeDuplicates();
    return found;
}

QList<EarlierGames::Summary> EarlierGames::summaries() const
{
    QStringList sorted = names();
    std::sort(sorted.rbegin(), sorted.rend());
    QList<Summary> list;
    for (const QString &name : sorted) {
        // Replaying every game would be slow, so only the one that is chosen is checked.
        const auto game = m_unwritten.contains(name)
                              ? m_unwritten.at(name)
                              : m_folder.load(inSubfolder(name), [](const QJsonObject &) { return true; });
        if (game) {
            list << Summary{name, QDateTime::fromMSecsSinceEpoch(name.section('-', 0, 0).toLongLong()),
                            game->value("size").toInt(), game->value("cursor").toInt(),
                            game->value("score").toInteger()};
        }
    }
    return list;
}

void EarlierGames::add(const SavedGame &game)
{
    m_latestTime = std::max(m_latestTime + 1, QDateTime::currentMSecsSinceEpoch());
    const QString name = QString("%1-%2.json").arg(m_latestTime).arg(QCoreApplication::applicationPid());
    const QJsonObject content = game.toJson();
    QDir().mkpath(m_folder.pathOf(inSubfolder()));
    m_folder.replace(inSubfolder(name), [content](QJsonObject &object) { object = content; });
    if (!m_folder.flush())
        m_unwritten.emplace(name, content);
}

std::optional<SavedGame> EarlierGames::load(const QString &name) const
{
    if (m_unwritten.contains(name))
        return SavedGame::fromJson(m_unwritten.at(name));
    std::optional<SavedGame> game;
    m_folder.load(inSubfolder(name), [&game](const QJsonObject &object) {
        game = SavedGame::fromJson(object);
        return game.has_value();
    });
    return game;
}

void EarlierGames::remove(const QString &name)
{
    m_unwritten.erase(name);
    if (m_folder.flush())
        QFile::remove(m_folder.pathOf(inSubfolder(name)));
}

} // namespace atelier
