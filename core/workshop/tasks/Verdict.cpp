#include "core/workshop/tasks/Verdict.h"

namespace atelier::workshop {

QString Verdict::symptomMessage() const
{
    if (symptom)
        return Task::tr(symptom);
    if (task->outcome == Task::Outcome::Row && !isRow(got))
        return tr("The result is not a row of four numbers.");
    if ((task->outcome == Task::Outcome::NewGrid || task->outcome == Task::Outcome::ChangedGrid) && !numbersOf(got))
        return tr("The result is not a grid of four rows of four numbers.");
    return Task::tr(task->texts.wrongResult);
}

QString Verdict::message() const
{
    if (status != Status::Fail)
        return fault ? fault->located() : QString();
    QStringList sentences;
    if (culprit) {
        sentences << (misbehaved ? tr("Not run again, since %1 had to be stopped.") : tr("%1 already fails alone."))
                         .arg(culprit->name);
    }
    if (mistake)
        sentences << mistake->description();
    if (fault)
        sentences << fault->located();
    if (!mistake && !fault)
        sentences << symptomMessage();
    return sentences.join(' ');
}

QString Verdict::suppliedNote() const
{
    return supplied.isEmpty() ? QString() : tr("Supplied by the workshop: %1.").arg(supplied.join(", "));
}

QString Verdict::remark() const
{
    QStringList sentences;
    for (const char *each : remarks)
        sentences << Task::tr(each);
    return sentences.join(' ');
}

} // namespace atelier::workshop
