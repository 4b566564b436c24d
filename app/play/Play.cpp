#include "app/play/Play.h"

#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

namespace atelier {

Play::Play(DataFolder &folder, Settings &settings, Notices &notices)
    : m_settings(settings), m_keeper(m_game, folder, settings, notices)
{
    connect(&settings, &Settings::changed, this, &Play::followSettings);
    connect(&m_game, &GameModel::changed, this, &Play::shownChanged);
    connect(&m_stepper, &MoveStepper::moved, this, [this] {
        if (m_midMove && m_stepper.atEnd())
            settle();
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
    m_keeper.open(options);
    m_teaching = m_settings.teaching;
    settleAndOffer();
}

void Play::move(int direction)
{
    if (direction < 0 || direction > 3)
        return;
    // The end of the last move is drawn only if the game stops there.
    if (m_midMove)
        settle();
    if (!m_verdict.isEmpty()) {
        finishMove();
        return;
    }
    if (!m_teaching) {
        if (m_game.move(direction))
            settle();
        return;
    }
    // The stepper goes first, so that the new score is never shown early.
    m_stepper.load(traceMove(m_game.current(), allDirections[direction]), false);
    m_midMove = true;
    m_game.follow(m_stepper.trace());
    emit shownChanged();
}

void Play::moveAnywhere()
{
    // A different direction each time, so that the class sees every number of turns.
    for (int tried = 0; tried < 4; ++tried) {
        const int direction = (m_game.moveCount() + tried) % 4;
        if (Game trial = m_game.current(); play(trial, allDirections[direction])) {
            move(direction);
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
    setVerdict({});
    if (!cancelsNothing)
        m_game.undo();
    offerLastMove();
}

void Play::redo()
{
    if (!m_game.canRedo())
        return;
    m_game.redo();
    settleAndOffer();
}

void Play::restart(int size, const QString &odds, double seed)
{
    m_keeper.recordScore();
    m_keeper.restart(GameModel::setupFor(size, odds, seed));
    m_settings.choose("size", m_game.size());
    m_settings.choose("odds", m_game.oddsName());
    settleAndOffer();
}

QString Play::openBoard(const QString &text)
{
    try {
        const Board board = BoardText::parse(text);
        BoardText::requirePlayable(board);
        m_keeper.recordScore();
        m_keeper.openExample({board.size(), m_game.current().odds, atelier::freshSeed(), board});
    } catch (const InputError &error) {
        return error.message();
    }
    settleAndOffer();
    return {};
}

QString Play::boardText() const
{
    if (!m_stepper.active())
        return m_game.text();
    return BoardText::format(m_stepper.frame().board);
}

void Play::switchTo(const QString &file)
{
    m_keeper.recordScore();
    if (!m_keeper.switchTo(file))
        return;
    settleAndOffer();
}

void Play::takeUp(const QString &name)
{
    m_keeper.recordScore();
    if (m_keeper.takeUp(name))
        settleAndOffer();
}

void Play::followSettings()
{
    if (std::exchange(m_teaching, m_settings.teaching) == m_teaching)
        return;
    finishMove();
    offerLastMove();
}

void Play::offerLastMove()
{
    if (auto trace = m_teaching ? m_game.lastMove() : std::nullopt)
        m_stepper.load(std::move(*trace), true);
    else
        m_stepper.rest(m_game.board());
}

void Play::settle()
{
    m_midMove = false;
    m_keeper.recordScore();
    const bool newWin = m_game.won() && !m_game.saved().winSeen;
    if (newWin)
        m_game.markWinSeen();
    setVerdict(m_game.over() ? "over" : newWin ? "won" : "");
}

void Play::settleAndOffer()
{
    settle();
    offerLastMove();
}

void Play::setVerdict(const QString &verdict)
{
    if (std::exchange(m_verdict, verdict) != verdict)
        emit verdictChanged();
}

} // namespace atelier
