#pragma once

#include "app/LaunchOptions.h"
#include "app/models/GameModel.h"
#include "app/models/Notices.h"
#include "app/models/Settings.h"
#include "core/storage/GameSlots.h"

namespace atelier {

/// Saves a game after every change, keeps the best scores, and puts examples in a slot of their own.
class GameKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.play.keeper")
    Q_PROPERTY(double best READ best NOTIFY bestChanged)
    Q_PROPERTY(bool inExample READ inExample NOTIFY slotsChanged)
    /// The saved games that one can switch to, each with `file` and `label`.
    Q_PROPERTY(QVariantList others READ others NOTIFY slotsChanged)

public:
    GameKeeper(GameModel &game, DataFolder &folder, const Settings &settings, Notices &notices);

    double best() const { return m_bestScores.value(bestKey()).toDouble(); }
    bool inExample() const { return m_slots.current().example; }
    QVariantList others() const;

    void open(const LaunchOptions &options);
    void openExample(const Setup &setup);
    /// Returns false if another window has that game.
    bool switchTo(const QString &file);
    /// Counts the current score. Apart from saving, since teaching mode holds a score back until its step.
    void recordScore();

signals:
    void bestChanged();
    void slotsChanged();

private:
    QString bestKey() const;
    void claim(bool example);
    bool resume(const std::optional<Setup> &variant = {});
    void resumeOrStart();
    void show(SavedGame game);
    Setup freshSetup() const;

    GameModel &m_game;
    const Settings &m_settings;
    Notices &m_notices;
    GameSlots m_slots;
    Records m_bestScores;
};

} // namespace atelier
