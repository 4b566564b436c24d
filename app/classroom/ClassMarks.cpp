#include "app/classroom/ClassMarks.h"

#include "app/shell/Language.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"

#include <QFileInfo>

#include <algorithm>

namespace atelier::workshop {

ClassMarks::ClassMarks(DataFolder &data, CodeStepper &stepper, Notices &notices)
    : m_data(data), m_review(*this, stepper), m_files(*this, notices)
{
    language::onChange(this, [this] {
        // The reasons for which files were left aside are in the language that they were read in.
        if (!m_path.isEmpty())
            markAgain(false);
        emit assignmentChanged();
    });
}

QVariant ClassMarks::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const auto &[pupil, grade] = m_rows[index.row()];
    switch (role) {
    case NameRole:
        return pupil.label;
    case CellsRole:
        return QVariant::fromValue(cellsOf(index.row()));
    case ObstacleRole:
        return pupil.marked.report.cannotRun() ? pupil.marked.report.together.message() : QString();
    case MarkRole:
        return grade.mark ? Grade::number(*grade.mark) : QString();
    case FlaggedRole:
        return !grade.flags.isEmpty();
    default:
        return grade.isOverridden || !grade.comment.isEmpty();
    }
}

QHash<int, QByteArray> ClassMarks::roleNames() const
{
    return {{NameRole, "name"}, {CellsRole, "cells"},     {ObstacleRole, "obstacle"},
            {MarkRole, "mark"}, {FlaggedRole, "flagged"}, {EditedRole, "edited"}};
}

QStringList ClassMarks::columns() const
{
    QStringList titles;
    for (const QString &name : assignment().scale.names())
        titles << Scale::titleOf(name);
    return titles;
}

QString ClassMarks::title() const
{
    const QFileInfo file(m_path);
    return Files::displayed(m_path.endsWith(".zip", Qt::CaseInsensitive) ? file.completeBaseName() : file.fileName());
}

QList<MarkView> ClassMarks::cellsOf(int row) const
{
    QList<MarkView> cells;
    for (const Grade::Line &line : m_rows[row].grade.lines) {
        const Mark::Kind kind = line.isEarned ? Mark::Pass : MarkView::kindOf(line.verdict);
        const QString status = kind == Mark::Helped ? tr("pass, with supplied functions") : line.status();
        cells << MarkView{tr("%1, %2: %3").arg(m_rows[row].pupil.label, Scale::titleOf(line.name), status), kind};
    }
    return cells;
}

QString ClassMarks::consentRequest() const
{
    const bool needed = std::ranges::any_of(m_rows, [](const Row &row) {
        const std::optional<Fault> &error = row.pupil.marked.report.error;
        return error && error->kind == Fault::Kind::Unconfined;
    });
    return needed ? VerdictView::consentRequest(python()) : QString();
}

void ClassMarks::mark(const QString &path, bool trusted)
{
    stop();
    m_review.close();
    beginResetModel();
    m_rows.clear();
    endResetModel();
    m_problem.clear();
    m_skipped.clear();
    m_record.reset();
    m_path = Files::realPath(path);
    m_trusted = trusted;
    m_total = 0;
    m_marking = true;
    emit changed();
    m_openingJob.start(trusted,
                       [path = m_path](auto &promise, const Host &host) { promise.addResult(open(path, host)); });
}

ClassMarks::Opened ClassMarks::open(const QString &path, const Host &host)
{
    Opened opened{.identity = {path}};
    opened.problem = problemOf([&] { *opened.list = ClassList::read(path); });
    for (const Pupil &pupil : std::as_const(opened.list->pupils)) {
        if (host.isCancelled())
            throw Cancelled();
        opened.identity.works[pupil.id] = digestOf(PupilWork::read(pupil));
    }
    return opened;
}

void ClassMarks::markAll(const Opened &opened)
{
    const ClassList list = std::exchange(*opened.list, {});
    m_problem = opened.problem;
    m_total = static_cast<int>(list.pupils.size());
    m_marking = m_total > 0;
    for (const Skipped &each : list.skipped)
        m_skipped << each.sentence();
    if (m_marking) {
        const ClassRecord &record = m_record.emplace(m_data, opened.identity);
        m_markingJob.start(m_trusted, [list, assignment = record.assignment(),
                                       versions = record.chosenVersions()](auto &promise, const Host &host) {
            markClass(list.pupils, assignment, versions, host,
                      [&](const MarkedPupil &each) { promise.addResult(each); });
        });
    }
    emit assignmentChanged();
    emit changed();
}

void ClassMarks::append(const MarkedPupil &pupil)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_rows << Row{pupil, {}};
    grade(rowCount() - 1);
    endInsertRows();
    m_marking = rowCount() < m_total;
    emit changed();
}

void ClassMarks::stop()
{
    m_openingJob.cancel();
    m_markingJob.cancel();
    m_switchingJob.cancel();
    m_marking = false;
    m_toSwitch.clear();
    emit changed();
}

void ClassMarks::grade(int row)
{
    m_rows[row].grade = Grade::of(m_rows[row].pupil, assignment(), noteOn(row));
}

void ClassMarks::gradeAll()
{
    beginResetModel();
    for (int row = 0; row < rowCount(); ++row)
        grade(row);
    endResetModel();
}

void ClassMarks::setAssignment(const Assignment &assignment)
{
    if (!m_record)
        return;
    Assignment rescaled = m_record->assignment();
    const bool pageChanges = std::exchange(rescaled.scale, assignment.scale).setsPage() != assignment.scale.setsPage();
    m_record->setAssignment(assignment);
    if (rescaled != assignment || pageChanges) {
        markAgain(false);
        return;
    }
    m_review.close();
    gradeAll();
    emit assignmentChanged();
    emit changed();
}

TeacherNote ClassMarks::noteOn(int row) const
{
    return m_record ? m_record->note(m_rows[row].pupil.id) : TeacherNote();
}

void ClassMarks::setNote(int row, const TeacherNote &note)
{
    if (!m_record)
        return;
    const bool switches = note.version != noteOn(row).version;
    m_record->setNote(m_rows[row].pupil.id, note);
    if (switches) {
        m_toSwitch << m_rows[row].pupil.id;
        judgeChosenVersions();
    }
    grade(row);
    emit dataChanged(index(row), index(row));
    emit changed();
}

void ClassMarks::judgeChosenVersions()
{
    QList<std::pair<MarkedPupil, QString>> choices;
    for (int row = 0; row < rowCount(); ++row) {
        if (m_toSwitch.contains(m_rows[row].pupil.id))
            choices.emplaceBack(m_rows[row].pupil, noteOn(row).version);
    }
    m_switchingJob.start(m_trusted, [choices, assignment = assignment()](auto &promise, const Host &host) {
        for (auto [pupil, version] : choices) {
            pupil.judge(version, assignment, host);
            promise.addResult(pupil);
        }
    });
}

void ClassMarks::replace(const MarkedPupil &pupil)
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row &each) { return each.pupil.id == pupil.id; });
    const auto row = static_cast<int>(found - m_rows.begin());
    if (!m_toSwitch.remove(pupil.id))
        return;
    m_rows[row].pupil = pupil;
    grade(row);
    emit dataChanged(index(row), index(row));
    emit judgedAgain(row);
    emit changed();
}

} // namespace atelier::workshop
