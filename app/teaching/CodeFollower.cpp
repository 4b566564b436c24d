#include "app/teaching/CodeFollower.h"

#include "core/lesson/narration/LineNarration.h"

#include <QRegularExpression>

namespace atelier {

CodeFollower::CodeFollower(QObject *parent) : QObject(parent)
{
    connect(this, &CodeFollower::configured, this, &CodeFollower::reload);
}

void CodeFollower::reload()
{
    if (!m_stepper)
        return;
    connect(m_stepper, &MoveStepper::loaded, this, &CodeFollower::reload, Qt::UniqueConnection);
    connect(m_stepper, &MoveStepper::moved, this, &CodeFollower::follow, Qt::UniqueConnection);
    m_listing.emplace(CodeLanguage(m_language), m_stepper->board()->size(),
                      m_stepper->active() ? m_stepper->trace().before.odds : Odds::Lesson);
    follow();
}

void CodeFollower::follow()
{
    const bool active = m_stepper->active();
    const Point point = active ? m_stepper->frame().point : Point::Start;
    const QList<Listing::Line> &lines = m_listing->lines();
    const int line = m_listing->lineOf(point);
    const QString &function = lines[line].function;
    const QStringList path = m_listing->callPath(point);

    m_source = m_listing->functionText(function);
    if (path.last() != function)
        m_source += "\n\n" + m_listing->functionText(path.last());
    const auto first = std::ranges::find(lines, function, &Listing::Line::function);
    m_line = active ? line - static_cast<int>(first - lines.begin()) : -1;
    m_path = path.join(" › ");
    m_variables.clear();
    if (active) {
        static const QRegularExpression betweenWords("\\W+");
        const QStringList words = m_source.split(betweenWords);
        for (const auto &[name, value] : LineNarration::variables(m_stepper->trace(), m_stepper->frameIndex())) {
            if (words.contains(name))
                m_variables << name + " = " + value;
        }
    }
    emit changed();
}

} // namespace atelier
