#include "app/classroom/PupilReview.h"

#include "app/classroom/ClassMarks.h"

#include <algorithm>

namespace atelier::workshop {

PupilReview::PupilReview(ClassMarks &marks, CodeStepper &stepper) : m_marks(marks), m_stepper(stepper)
{
    connect(&marks, &ClassMarks::judgedAgain, this, [this](int row) {
        if (row == m_row)
            open(row, m_column);
    });
}

MarkedPupil PupilReview::pupil() const
{
    return m_marks.rows().value(m_row).pupil;
}

Grade PupilReview::grade() const
{
    return m_marks.rows().value(m_row).grade;
}

TeacherNote PupilReview::note() const
{
    return m_row < 0 ? TeacherNote() : m_marks.noteOn(m_row);
}

void PupilReview::open(int row, int column)
{
    const int before = std::exchange(m_row, row >= 0 && row < m_marks.rowCount() ? row : -1);
    const Grade shown = grade();
    auto lost =
        std::ranges::find(shown.lines, Status::Fail, [](const Grade::Line &each) { return each.verdict.status; });
    if (lost == shown.lines.end())
        lost = std::ranges::find(shown.lines, false, &Grade::Line::isEarned);
    m_column = column >= 0 ? column : lost == shown.lines.end() ? 0 : static_cast<int>(lost - shown.lines.begin());
    m_listing = CodeListing::of(pupil(), line().verdict);
    if (m_row != before) {
        m_shareWhenOpened = note().share;
        m_ownMark = shown.isOverridden ? Grade::number(shown.mark.value_or(0)) : QString();
        m_ownMarkProblem.clear();
    }
    emit opened();
    emit noteChanged();
}

QList<MarkView> PupilReview::cells() const
{
    return m_row < 0 || pupil().marked.report.cannotRun() ? QList<MarkView>() : m_marks.cellsOf(m_row);
}

QString PupilReview::heading() const
{
    const Grade::Line shown = line();
    return cells().isEmpty() ? QString()
                             : tr("%1: %2").arg(Scale::titleOf(shown.name), shown.status()) + " · " +
                                   Grade::number(shown.earned()) + " / " + Grade::number(shown.worth);
}

VerdictView PupilReview::outcome() const
{
    if (cells().isEmpty())
        return {};
    Verdict verdict = line().verdict;
    if (verdict.status == Status::Pass) {
        verdict.given = verdict.task->example;
        verdict.expected = verdict.task->expected(verdict.given);
        verdict.supplied.clear();
    }
    VerdictView view = verdict.wasRun() ? VerdictView::of(verdict) : VerdictView();
    view.message = line().explanation();
    return view;
}

QStringList PupilReview::versions() const
{
    const PupilWork work = pupil().work;
    QStringList names;
    for (const Version &each : work.versions)
        names << each.handIn.name;
    return names.size() > 1 ? names : QStringList();
}

void PupilReview::chooseVersion(int index)
{
    TeacherNote edited = note();
    edited.version = versions().value(index);
    if (edited.version.isEmpty())
        return;
    m_marks.setNote(m_row, edited);
    emit noteChanged();
}

QString PupilReview::computedMark() const
{
    const std::optional<double> computed = grade().computed;
    return computed ? Grade::number(*computed) : QString();
}

QStringList PupilReview::remarks() const
{
    const Grade shown = grade();
    QStringList others = shown.remarks;
    for (const Skipped &each : pupil().work.unused) {
        if (!each.isRoutine && pupil().hasProgram() && !others.contains(each.sentence()))
            others << each.sentence();
    }
    others.removeIf([&](const QString &remark) { return shown.flags.contains(remark); });
    return others;
}

void PupilReview::store(TeacherNote note)
{
    if (m_row < 0)
        return;
    note.work = digestOf(pupil().work);
    m_marks.setNote(m_row, note);
    emit noteChanged();
}

void PupilReview::confirmNote()
{
    store(note());
}

void PupilReview::setOwnMark(const QString &typed)
{
    if (typed == m_ownMark)
        return;
    m_ownMark = typed;
    const double outOf = grade().outOf;
    // "12,5 / 20" is a way to write a mark, and "8 / 10" is not the same mark as "8".
    const std::optional<double> mark = Grade::numberIn(typed.section('/', 0, 0));
    const QString under = typed.section('/', 1).trimmed();
    const bool isValid = mark && *mark <= outOf && (under.isEmpty() || Grade::numberIn(under) == outOf);
    const bool isBlank = typed.trimmed().isEmpty();
    m_ownMarkProblem = isValid || isBlank ? QString() : tr("Give a mark from 0 to %1.").arg(Grade::number(outOf));
    TeacherNote edited = note();
    edited.share = isValid ? mark.value_or(0) / outOf : isBlank ? std::nullopt : m_shareWhenOpened;
    store(edited);
}

void PupilReview::setComment(const QString &text)
{
    TeacherNote edited = note();
    if (std::exchange(edited.comment, text) != text)
        store(edited);
}

void PupilReview::stepThrough() const
{
    const Grade::Line shown = line();
    const Verdict &verdict = shown.verdict;
    if (verdict.wasRun())
        m_stepper.start(pupil().program(), m_marks.isTrusted(), *verdict.task, shown.name == Scale::wholeMove,
                        verdict.status == Status::Fail ? verdict.given : verdict.task->example);
}

} // namespace atelier::workshop
