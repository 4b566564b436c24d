#pragma once

#include "app/workshop/CodeStepper.h"
#include "app/workshop/WorkFile.h"
#include "core/workshop/judge/OwnGame.h"

namespace atelier::workshop {

/// The board that runs on the pupil's code. It knows nothing of the saved game or of scores.
class PupilGameController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::workshop::WorkFile *file MEMBER m_file NOTIFY changed)
    Q_PROPERTY(atelier::BoardModel *board READ board CONSTANT)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// Which functions are the pupil's.
    Q_PROPERTY(QString origin READ origin NOTIFY changed)
    /// As in Shown.h: how the last turn departed from the rules, or why the file cannot run. Empty if neither.
    Q_PROPERTY(QVariantMap difference READ difference NOTIFY changed)

public:
    explicit PupilGameController(QObject *parent = nullptr);
    ~PupilGameController() override;

    BoardModel *board() { return &m_board; }
    QString status() const;
    QString origin() const;
    QVariantMap difference() const;

    Q_INVOKABLE void restart();
    /// Edits count from the next move, and the board stays.
    Q_INVOKABLE void move(int direction);
    /// Ends the child process, as when the page is left.
    Q_INVOKABLE void rest();
    Q_INVOKABLE void stepThrough(atelier::workshop::CodeStepper *stepper) const;

signals:
    void changed();
    /// Unless it `continues`, the output replaces what was shown.
    void printed(const QString &output, bool continues);

private:
    struct Turn {
        OwnGame::State state;
        Loaded loaded;
        std::optional<Direction> direction;
        /// The output starts with what the file printed as it loaded.
        bool reloaded = false;
    };

    void playNext();
    Turn perform(const Source &source, const Host &host, Turn turn);
    void receive(const Turn &turn);
    void animate(const Board &after, Direction direction);

    WorkFile *m_file = nullptr;
    BoardModel m_board;
    Turn m_turn;
    /// The first is being played. Nothing stands for a new game.
    QList<std::optional<Direction>> m_waiting;
    /// Used only on the worker's thread.
    std::unique_ptr<OwnGame> m_game;
    std::optional<Source> m_greeted;
    Worker m_worker;
};

} // namespace atelier::workshop
