#include "app/play/Play.h"

#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

namespace atelier {

Play::Play(DataFolder &folder, Settings &settings, Notices &notices)
    : m_settings(settings), m_keeper(m_game, folder, settings, notices)
{
    connect(&settings, &Settings::changed, this, &Play::followSettings);
    connect(&m_keeper, &GameKeeper::gameReplaced, this, &Play::followGame);
    connect(&m_game, &GameModel::changed, this, &Play::shownChanged);
    connect(&m_stepper, &MoveStepper::moved, this, [this] {
        if (m_midMove && m_stepper.atEnd())
            conclude();
        emit shownChanged();
    });
}

double Play::shownScore() const
{
    if (!m_stepper.active())
        return m_game.score();
    return static_cast<double>(m_stepper.trace().before.score + m_stepper.frame().gained);
}

void Play::open(const LaunchOptions &options)
{
    m_teaching = m_settings.teaching;
    m_keeper.open(options);
}

void Play::move(QmlDirection::Value direction)
{
    if (direction == QmlDirection::None)
        return;
    // The end of the last move is drawn only if the game stops there.
    if (m_midMove)
        conclude();
    if (m_verdict != None) {
        finishMove();
        return;
    }
    if (!m_teaching) {
        if (m_game.move(direction))
            conclude();
        return;
    }
    // The stepper goes first, so that the new score is never shown early.
    m_stepper.load(traceMove(m_game.current(), Direction(direction)), false);
    m_midMove = true;
    m_game.follow(m_stepper.trace());
    emit shownChanged();
}

void Play::moveAnywhere()
{
    // A different direction each time, so that the class sees every number of turns.
    for (int tried = 0; tried < 4; ++tried) {
        const Direction direction = allDirections.at((m_game.moveCount() + tried) % 4);
        if (Game trial = m_game.current(); play(trial, direction)) {
            move(QmlDirection::of(direction));
            return;
        }
    }
}

void Play::finishMove()
{
    m_stepper.goToStep(m_stepper.stepCount());
}

void Play::undo()
{
    const bool cancelsNothing = std::exchange(m_midMove, false) && !m_stepper.trace().spawn;
    setVerdict(None);
    if (!cancelsNothing)
        m_game.undo();
    showLastMove();
}

void Play::redo()
{
    if (!m_game.canRedo())
        return;
    m_game.redo();
    followGame();
}

void Play::restart(int size, const QString &odds, double seed)
{
    m_keeper.restart(GameModel::setupFor(size, odds, seed));
    m_settings.choose("size", m_game.size());
    m_settings.choose("odds", m_game.oddsName());
}

QString Play::openBoard(const QString &text)
{
    return problemOf([&] {
        const Board board = BoardText::parse(text);
        BoardText::requirePlayable(board);
        m_keeper.openExample({board.size(), m_game.current().odds, atelier::freshSeed(), board});
    });
}

QString Play::boardText() const
{
    if (!m_stepper.active())
        return m_game.text();
    return BoardText::format(m_stepper.frame().board);
}

void Play::followSettings()
{
    if (std::exchange(m_teaching, m_settings.teaching) == m_teaching)
        return;
    finishMove();
    showLastMove();
}

void Play::showLastMove()
{
    if (auto trace = m_teaching ? m_game.lastMove() : std::nullopt)
        m_stepper.load(std::move(*trace), true);
    else
        m_stepper.rest(m_game.board());
}

void Play::conclude()
{
    m_midMove = false;
    m_keeper.recordScore();
    const bool newWin = m_game.won() && !m_game.saved().winSeen;
    if (newWin)
        m_game.markWinSeen();
    setVerdict(m_game.over() ? Over : newWin ? Won : None);
    if (newWin && !m_game.assisted())
        emit justWon();
}

void Play::followGame()
{
    conclude();
    showLastMove();
}

void Play::setVerdict(Verdict verdict)
{
    if (std::exchange(m_verdict, verdict) != verdict)
        emit verdictChanged();
}

} // namespace atelier
