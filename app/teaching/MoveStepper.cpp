#include "app/teaching/MoveStepper.h"

#include "app/shell/Language.h"
#include "core/code/Listing.h"
#include "core/lesson/narration/LineNarration.h"
#include "core/lesson/narration/Narration.h"

namespace atelier {

MoveStepper::MoveStepper(QObject *parent) : QObject(parent), m_board(this)
{
    language::onChange(this, [this] {
        describe();
        emit loaded();
        emit moved();
    });
}

void MoveStepper::setByLine(bool byLine)
{
    if (std::exchange(m_byLine, byLine) == byLine)
        return;
    if (m_trace && !byLine)
        goToStep(step());
    describe();
    emit moved();
}

QList<int> MoveStepper::span(int fromStep, int toStep, bool byLine, const QString &function) const
{
    fromStep = std::clamp(fromStep, 0, stepCount());
    toStep = std::clamp(toStep, 0, stepCount());
    if (!m_trace || !byLine)
        return {fromStep, toStep};
    const Listing listing(CodeLanguage::Pseudo);
    QList<int> inside;
    for (int index = m_trace->stepEnds[fromStep]; index <= m_trace->stepEnds[toStep]; ++index) {
        if (listing.lines()[listing.lineOf(m_trace->frames[index].point)].function == function)
            inside << index;
    }
    return inside.isEmpty() ? QList{m_trace->stepEnds[fromStep], m_trace->stepEnds[toStep]}
                            : QList{inside.first(), inside.last()};
}

QString MoveStepper::sentence() const
{
    return m_trace ? LineNarration::sentence(*m_trace, m_frame) : QString();
}

void MoveStepper::load(Trace trace, bool atEnd)
{
    m_trace = std::move(trace);
    const int first = atEnd ? m_trace->stepEnds.back() : 0;
    start(m_trace->frames[first].board, first);
}

void MoveStepper::rest(const Board &board)
{
    m_trace.reset();
    start(board, 0);
}

void MoveStepper::start(const Board &board, int frame)
{
    m_frame = frame;
    m_steppedBack = false;
    describe();
    m_board.show(board);
    emit loaded();
    emit moved();
}

void MoveStepper::describe()
{
    m_overlay = m_trace ? overlayFor(*m_trace, m_frame, m_byLine) : Overlay();
    m_steps.clear();
    for (int index = 1; index <= stepCount(); ++index)
        m_steps.append({nameOf(trace().kindOf(index)), Narration::title(trace(), index)});
}

bool MoveStepper::demonstrate(const QString &board, int direction)
{
    if (direction < QmlDirection::Left || direction > QmlDirection::Up || !m_board.showText(board).isEmpty())
        return false;
    load(traceMove(startGame({.start = m_board.board()}), allDirections[direction]), false);
    return true;
}

void MoveStepper::seek(int position)
{
    if (m_trace && m_byLine)
        goToFrame(std::clamp(position, 0, lastPosition()));
    else
        goToStep(position);
}

void MoveStepper::goToStep(int step)
{
    if (m_trace)
        goToFrame(m_trace->stepEnds[std::clamp(step, 0, stepCount())]);
}

void MoveStepper::goToFrame(int index)
{
    if (index == m_frame)
        return;
    const Frame &from = frame();
    const int oldPosition = position();
    m_frame = index;
    m_steppedBack = position() == oldPosition - 1;
    m_lastOverlay = std::exchange(m_overlay, overlayFor(trace(), index, m_byLine));
    // Across a turn, only a single step can be followed by eye.
    if (from.turns == frame().turns || std::abs(from.step - step()) <= 1)
        m_board.travel(from, frame());
    else
        m_board.show(frame().board);
    emit moved();
}

} // namespace atelier
