#include "app/teaching/MoveStepper.h"

#include "app/models/Rows.h"
#include "app/shell/Language.h"
#include "app/teaching/Overlay.h"
#include "core/code/Listing.h"
#include "core/lesson/narration/LineNarration.h"
#include "core/lesson/narration/Narration.h"

namespace atelier {

MoveStepper::MoveStepper(QObject *parent) : QObject(parent), m_board(this)
{
    language::onChange(this, [this] {
        emit loaded();
        emit moved();
    });
}

QVariantList MoveStepper::steps() const
{
    QVariantList list;
    for (int index = 1; index <= stepCount(); ++index)
        list << QVariantMap{{"kind", nameOf(trace().kindOf(index))}, {"title", Narration::title(trace(), index)}};
    return list;
}

void MoveStepper::setByLine(bool byLine)
{
    if (std::exchange(m_byLine, byLine) == byLine)
        return;
    if (m_trace && !byLine)
        goToStep(step());
    emit moved();
}

int MoveStepper::lastPosition() const
{
    return positionOf(stepCount());
}

int MoveStepper::positionOf(int step) const
{
    step = std::clamp(step, 0, stepCount());
    return m_trace && m_byLine ? m_trace->stepEnds[step] : step;
}

QVariantList MoveStepper::positionsIn(const QString &function, int fromStep, int toStep) const
{
    if (!m_trace || !m_byLine)
        return {};
    const Listing listing(CodeLanguage::Pseudo);
    QVariantList positions;
    for (int index = positionOf(fromStep); index <= positionOf(toStep); ++index) {
        if (listing.lines()[listing.lineOf(m_trace->frames[index].point)].function == function)
            positions << index;
    }
    return positions;
}

QString MoveStepper::sentence() const
{
    return m_trace ? LineNarration::sentence(*m_trace, m_frame) : QString();
}

QVariantList MoveStepper::rowBefore() const
{
    return m_trace && frame().i >= 0 ? toVariants(trace().frameAfter(step() - 1).board.rowCopy(frame().i))
                                     : QVariantList();
}

QVariantList MoveStepper::rowAfter() const
{
    return m_trace && frame().i >= 0 ? toVariants(frame().board.rowCopy(frame().i)) : QVariantList();
}

QVariantMap MoveStepper::overlay() const
{
    return m_trace ? overlayFor(*m_trace, m_frame, m_byLine) : QVariantMap();
}

void MoveStepper::load(Trace trace, bool atEnd)
{
    m_trace = std::move(trace);
    m_frame = atEnd ? m_trace->stepEnds.back() : 0;
    m_rewound.clear();
    m_board.show(frame().board);
    emit loaded();
    emit moved();
}

void MoveStepper::rest(const Board &board)
{
    m_trace.reset();
    m_frame = 0;
    m_rewound.clear();
    m_board.show(board);
    emit loaded();
    emit moved();
}

bool MoveStepper::demonstrate(const QString &board, int direction)
{
    if (direction < 0 || direction > 3 || !m_board.showText(board).isEmpty())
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
    const QVariantMap left = overlay();
    m_frame = index;
    m_rewound = position() == oldPosition - 1 ? left : QVariantMap();
    // Across a turn, only a single step can be followed by eye.
    if (from.turns == frame().turns || std::abs(from.step - step()) <= 1)
        m_board.travel(from, frame());
    else
        m_board.show(frame().board);
    emit moved();
}

} // namespace atelier
