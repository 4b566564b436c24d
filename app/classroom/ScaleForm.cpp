#include "app/classroom/ScaleForm.h"

#include "app/classroom/ClassMarks.h"
#include "core/storage/InputError.h"

namespace atelier::workshop {

QStringList ScaleForm::titles()
{
    QStringList titles;
    for (const QString &name : Scale::allNames())
        titles << Scale::titleOf(name);
    return titles;
}

void ScaleForm::fill(const Assignment &assignment)
{
    const Scale &scale = assignment.scale;
    m_assignment = assignment;
    m_points.clear();
    for (const QString &name : Scale::allNames())
        m_points << (scale.sets(name) ? Grade::number(scale.points[name]) : QString());
    m_outOf = Grade::number(scale.outOf);
    m_fileProblem.clear();
    emit filled();
    emit edited();
}

void ScaleForm::showCurrent()
{
    fill(m_marks.assignment());
}

void ScaleForm::load(const QString &path)
{
    m_fileProblem = problemOf([&] { fill(Assignment::read(path)); });
    emit edited();
}

void ScaleForm::setPoints(int index, const QString &typed)
{
    if (index < 0 || index >= m_points.size())
        return;
    m_points[index] = typed;
    emit edited();
}

void ScaleForm::setOutOf(const QString &typed)
{
    m_outOf = typed;
    emit edited();
}

Scale ScaleForm::typedScale() const
{
    const QStringList names = Scale::allNames();
    Scale scale{.outOf = Grade::numberIn(m_outOf).value_or(-1)};
    for (qsizetype index = 0; index < m_points.size(); ++index) {
        if (!m_points[index].trimmed().isEmpty())
            scale.points[names[index]] = Grade::numberIn(m_points[index]).value_or(-1);
    }
    return scale;
}

QString ScaleForm::scaleProblem() const
{
    return problemOf([this] { typedScale().requireValid(); });
}

QString ScaleForm::total() const
{
    return isValid() ? Grade::number(typedScale().total()) : QString();
}

void ScaleForm::apply()
{
    if (!isValid())
        return;
    m_assignment.scale = typedScale();
    m_marks.setAssignment(m_assignment);
}

} // namespace atelier::workshop
