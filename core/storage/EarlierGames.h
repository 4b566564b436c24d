#pragma once

#include "core/storage/DataFolder.h"
#include "core/storage/SavedGame.h"

#include <QDateTime>

namespace atelier {

/// The games that another has replaced. Each has a file of its own, so that windows need no lock to share them.
class EarlierGames {
public:
    struct Summary {
        QString name;
        QDateTime replaced;
        int size = 0;
        int moves = 0;
        qint64 score = 0;
    };

    explicit EarlierGames(DataFolder &folder) : m_folder(folder) {}

    bool isEmpty() const { return names().isEmpty(); }
    /// The latest first.
    QList<Summary> summaries() const;
    /// Writes at once, so that the game is on disk before its old file is replaced.
    void add(const SavedGame &game);
    std::optional<SavedGame> load(const QString &name) const;
    /// For a game that has been saved elsewhere. Its file stays if that could not be written.
    void remove(const QString &name);

private:
    QStringList names() const;

    DataFolder &m_folder;
    qint64 m_latestTime = 0;
    /// Games that could not be written, so that they are still found until the window closes.
    std::map<QString, QJsonObject> m_unwritten;
};

} // namespace atelier
