#pragma once

#include "app/play/GameKeeper.h"
#include "app/teaching/MoveStepper.h"

namespace atelier {

/// The Play page's logic: sends each action to the game and, in teaching mode, to the stepper.
///
/// The game always moves at once, so stepping cannot change an outcome. Only what is shown waits for its step.
class Play : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.play")
    Q_PROPERTY(atelier::GameModel *game READ game CONSTANT)
    Q_PROPERTY(atelier::MoveStepper *stepper READ stepper CONSTANT)
    Q_PROPERTY(atelier::GameKeeper *keeper READ keeper CONSTANT)
    Q_PROPERTY(double shownScore READ shownScore NOTIFY shownChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY shownChanged)
    /// None again once it has been dismissed.
    Q_PROPERTY(Verdict verdict READ verdict NOTIFY verdictChanged)

public:
    enum Verdict { None, Won, Over };
    Q_ENUM(Verdict)

    Play(DataFolder &folder, Settings &settings, Notices &notices);

    GameModel *game() { return &m_game; }
    MoveStepper *stepper() { return &m_stepper; }
    GameKeeper *keeper() { return &m_keeper; }
    double shownScore() const;
    bool canUndo() const { return m_game.canUndo() || m_midMove; }
    Verdict verdict() const { return m_verdict; }

    void open(const LaunchOptions &options);
    Q_INVOKABLE void move(atelier::QmlDirection::Value direction);
    /// Starts some move that moves something, for a presenter who has only a clicker.
    Q_INVOKABLE void moveAnywhere();
    /// Goes to the end of the move being stepped through, if there is one.
    void finishMove();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart(int size, const QString &odds, double seed);
    /// Opens a board as an example. Returns an error message, or nothing.
    Q_INVOKABLE QString openBoard(const QString &text);
    /// The board in view, as text.
    Q_INVOKABLE QString boardText() const;
    Q_INVOKABLE void dismissVerdict() { setVerdict(None); }
    Q_INVOKABLE static double freshSeed() { return atelier::freshSeed(); }

signals:
    void shownChanged();
    void verdictChanged();
    /// The player has just made the winning tile.
    void justWon();

private:
    void followSettings();
    void showLastMove();
    /// Counts the score and gives the verdict, which wait for the last step of a move.
    void conclude();
    /// The game has changed other than by a move.
    void followGame();
    void setVerdict(Verdict verdict);

    Settings &m_settings;
    GameModel m_game;
    MoveStepper m_stepper;
    GameKeeper m_keeper;
    bool m_teaching = false;
    /// A move has been played whose last step has not been shown yet.
    bool m_midMove = false;
    Verdict m_verdict = None;
};

} // namespace atelier
