#include "app/play/CoachController.h"

#include "app/coach/ReasonText.h"
#include "app/shell/Language.h"
#include "core/background/Job.h"
#include "core/lesson/narration/Narration.h"

#include <QKeyEvent>

namespace atelier {

CoachController::CoachController(Play &play, const Settings &settings) : m_play(play), m_settings(settings)
{
    m_thread.setMaxThreadCount(1);
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, &CoachController::search);
    connect(&m_search, &QFutureWatcherBase::resultReadyAt, this, [this] { receive(m_search.result()); });
    connect(play.game(), &GameModel::changed, this, [this] {
        // The player has taken over, by mouse or by touch.
        if (!m_ownMove)
            setAutoplaying(false);
        forget();
    });
    // A hint is about the game's board, not about a step on the way to it.
    connect(play.stepper(), &MoveStepper::moved, this, [this] {
        if (!m_play.stepper()->atEnd() && !m_autoplaying)
            forget();
    });
    language::onChange(this, &CoachController::changed);
}

CoachController::~CoachController()
{
    blockSignals(true);
    forget();
}

QList<double> CoachController::bars() const
{
    QList<double> lengths;
    for (const Direction each : allDirections)
        lengths << (m_advice && m_advice->of(each) ? m_advice->of(each)->bar : -1.0);
    return lengths;
}

QString CoachController::title() const
{
    return direction() == QmlDirection::None ? QString()
                                             : tr("Hint: move %1").arg(Narration::directionName(*m_advice->move));
}

QString CoachController::reason() const
{
    if (direction() == QmlDirection::None)
        return {};
    const auto &game = m_play.game()->current();
    return ReasonText::sentences(coach::reasonsFor(game.board, game.odds, *m_advice)).value(0);
}

void CoachController::setAutoplaying(bool on)
{
    if (on)
        m_play.finishMove();
    on = on && canAdvise();
    if (std::exchange(m_autoplaying, on) == on)
        return;
    m_pace.stop();
    forget();
    if (on) {
        QCoreApplication::instance()->installEventFilter(this);
        search();
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
    }
}

void CoachController::hint()
{
    setAutoplaying(false);
    m_play.finishMove();
    if (canAdvise())
        search();
}

bool CoachController::eventFilter(QObject *, QEvent *event)
{
    // Every key is offered as a shortcut first. Claiming it brings it back as a key press, which then only stops play.
    const bool offered = event->type() == QEvent::ShortcutOverride;
    if (!offered && event->type() != QEvent::KeyPress)
        return false;
    event->accept();
    if (!offered && !static_cast<QKeyEvent *>(event)->isAutoRepeat())
        setAutoplaying(false);
    return true;
}

bool CoachController::canAdvise() const
{
    return !m_play.game()->over() && m_play.verdict() == Play::None;
}

void CoachController::search()
{
    forget();
    m_search.setFuture(startJob<coach::Advice>(m_thread, [this, game = m_play.game()->current()](auto &promise) {
        // In this order, so that no cancellation is missed.
        m_stopSearch = false;
        if (promise.isCanceled())
            return;
        if (const auto advice = m_coach.advise(game.board, game.odds, coach::Level::Strong, &m_stopSearch))
            promise.addResult(*advice);
    }));
}

void CoachController::receive(const coach::Advice &advice)
{
    if (!m_autoplaying || !advice.move) {
        m_advice = advice;
        emit changed();
        return;
    }
    m_ownMove = true;
    m_play.game()->markAssisted();
    m_play.move(QmlDirection::of(advice.move));
    m_play.finishMove();
    m_ownMove = false;
    constexpr std::array pausesMs{1000, 500, 220, 80, 0};
    if (canAdvise())
        m_pace.start(pausesMs.at(m_settings.autoplayPace));
    else
        setAutoplaying(false);
}

void CoachController::forget()
{
    m_search.cancel();
    m_stopSearch = true;
    m_advice.reset();
    emit changed();
}

} // namespace atelier
