#pragma once

#include "app/models/GameModel.h"
#include "app/shell/LaunchOptions.h"
#include "app/shell/Notices.h"
#include "app/shell/Settings.h"
#include "core/storage/EarlierGames.h"
#include "core/storage/GameSlots.h"

namespace atelier {

/// A saved game, as it is offered to the player.
class GameEntry {
    Q_GADGET
    QML_VALUE_TYPE(gameEntry)

public:
    QML_FIELD(QString, name);
    QML_FIELD(QString, text);
    QML_FIELD(QString, date){};
};

/// Saves a game after every change, keeps the best scores, and puts examples in a slot of their own.
///
/// A game with moves in it goes to the earlier games before another takes its slot.
class GameKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.play.keeper")
    Q_PROPERTY(double best READ best NOTIFY bestChanged)
    Q_PROPERTY(bool inExample READ inExample NOTIFY slotsChanged)
    /// The saved games that one can switch to.
    Q_PROPERTY(QList<atelier::GameEntry> others READ others NOTIFY slotsChanged)
    Q_PROPERTY(bool hasEarlier READ hasEarlier NOTIFY slotsChanged)

public:
    GameKeeper(GameModel &game, DataFolder &folder, const Settings &settings, Notices &notices);

    double best() const { return m_bestScores.value(bestKey()).toDouble(); }
    bool inExample() const { return m_slots.current().example; }
    QList<GameEntry> others() const;
    bool hasEarlier() const { return !m_earlier.isEmpty(); }
    /// The latest first.
    Q_INVOKABLE QList<atelier::GameEntry> earlier() const;

    void open(const LaunchOptions &options);
    void openExample(const Setup &setup);
    /// Starts the player's own game, even from an example.
    void restart(const Setup &setup);
    /// Goes on with one of the earlier games.
    Q_INVOKABLE void takeUp(const QString &name);
    /// Goes on with one of the others.
    Q_INVOKABLE void switchTo(const QString &name);
    /// Counts the current score. Apart from saving, since teaching mode holds a score back until its step.
    void recordScore();

signals:
    void bestChanged();
    void slotsChanged();
    /// Another game has taken the place of the one in view.
    void gameReplaced();

private:
    QString bestKey() const;
    void claim(bool example);
    /// Returns whether the game that was in the slot has gone to the earlier games.
    bool replace(bool example, SavedGame game);
    bool resume(const std::optional<Setup> &variant = {});
    void resumeOrStart();
    void show(SavedGame game);

    GameModel &m_game;
    const Settings &m_settings;
    Notices &m_notices;
    GameSlots m_slots;
    EarlierGames m_earlier;
    Records m_bestScores;
};

} // namespace atelier
