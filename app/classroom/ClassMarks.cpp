#include "app/classroom/ClassMarks.h"

#include "app/shell/Language.h"
#include "core/storage/AtomicFile.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/marking/ReportFormats.h"

#include <QDir>

#include <algorithm>

namespace atelier::workshop {

ClassMarks::ClassMarks(CodeStepper &stepper, Notices &notices) : m_stepper(stepper), m_notices(notices)
{
    language::onChange(this, [this] {
        beginResetModel();
        endResetModel();
        emit changed();
        emit selectionChanged();
    });
}

QVariant ClassMarks::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    if (role != MarksRole)
        return role == NameRole ? nameOfRow(index.row()) : QVariant(m_rows[index.row()].report.cannotRun());
    QList<MarkView> marks;
    for (const QString &column : columns()) {
        const Verdict verdict = verdictAt(index.row(), static_cast<int>(marks.size()));
        const Mark::Kind kind = MarkView::kindOf(verdict);
        const QString status =
            kind == Mark::Helped ? tr("pass, with supplied functions") : Report::statusText(verdict.status);
        marks << MarkView{tr("%1, %2: %3").arg(nameOfRow(index.row()), column, status), kind};
    }
    return QVariant::fromValue(marks);
}

QHash<int, QByteArray> ClassMarks::roleNames() const
{
    return {{NameRole, "name"}, {MarksRole, "cells"}, {CannotRunRole, "cannotRun"}};
}

QString ClassMarks::folderName() const
{
    return Files::displayed(QFileInfo(m_folder).fileName());
}

QString ClassMarks::nameOfRow(int row) const
{
    return QDir(Files::displayed(m_folder)).relativeFilePath(m_rows[row].handIn.name);
}

Verdict ClassMarks::verdictAt(int row, int column) const
{
    return m_rows[row].report.functions.value(column, m_rows[row].report.together);
}

QString ClassMarks::consentRequest() const
{
    const bool needed = std::ranges::any_of(m_rows, [](const MarkedHandIn &each) {
        return each.report.error && each.report.error->kind == Fault::Kind::Unconfined;
    });
    return needed ? VerdictView::consentRequest(python()) : QString();
}

QList<MistakeView> ClassMarks::mistakes() const
{
    constexpr int listed = 8;
    QList<MistakeView> list;
    for (const Tally &each : m_tallies.mid(0, listed))
        list << MistakeView{each.count, each.taskTitle(), each.mistake->description()};
    return list;
}

void ClassMarks::selectMistake(int index)
{
    const auto column = static_cast<int>(columns().indexOf(m_tallies.at(index).taskTitle()));
    int row = 0;
    while (verdictAt(row, column).mistake != m_tallies[index].mistake)
        ++row;
    select(row, column);
}

QString ClassMarks::selectionTitle() const
{
    return m_row < 0 ? QString() : nameOfRow(m_row) + (m_column < 0 ? QString() : " › " + columns()[m_column]);
}

VerdictView ClassMarks::selection() const
{
    if (m_row < 0)
        return {};
    return m_column < 0 ? VerdictView::of(m_rows[m_row].report.error.value_or(Fault()), {})
                        : VerdictView::of(verdictAt(m_row, m_column));
}

void ClassMarks::select(int row, int column)
{
    m_row = row < rowCount() ? row : -1;
    m_column = column < columns().size() ? column : -1;
    emit selectionChanged();
}

void ClassMarks::mark(const QString &folder, bool trusted)
{
    stop();
    select(-1, -1);
    beginResetModel();
    m_rows.clear();
    endResetModel();
    m_tallies.clear();
    m_problem.clear();
    m_skipped.clear();
    m_folder = folder;
    m_trusted = trusted;
    m_total = 0;
    m_busy = true;
    emit changed();
    m_search.start(trusted, [folder](auto &promise, const Host &) { promise.addResult(HandInSearch::find({folder})); });
}

void ClassMarks::markAll(const HandInSearch &found)
{
    m_total = static_cast<int>(found.files.size());
    m_problem = found.complaints.join(' ');
    for (const Skipped &each : found.skipped)
        m_skipped << Skipped{QDir(Files::displayed(m_folder)).relativeFilePath(each.file), each.reason}.sentence();
    m_busy = m_total > 0;
    emit changed();
    m_marking.start(m_trusted, [files = found.files](auto &promise, const Host &host) {
        markFiles(files, host, [&](const MarkedHandIn &marked) { promise.addResult(marked); });
    });
}

void ClassMarks::append(const MarkedHandIn &marked)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_rows << marked;
    endInsertRows();
    tally(marked.report, m_tallies);
    m_busy = rowCount() < m_total;
    emit changed();
}

void ClassMarks::stop()
{
    m_search.cancel();
    m_marking.cancel();
    m_busy = false;
    emit changed();
}

void ClassMarks::exportCsv(const QString &path) const
{
    QByteArray table = ReportFormats::csvHeader();
    for (int row = 0; row < rowCount(); ++row) {
        MarkedHandIn marked = m_rows[row];
        marked.handIn.name = nameOfRow(row);
        table += ReportFormats::csvRecord(marked);
    }
    try {
        AtomicFile::write(path, table);
        m_notices.inform(tr("The table is saved in “%1”.").arg(QDir::toNativeSeparators(path)));
    } catch (const InputError &error) {
        m_notices.warn(error.message());
    }
}

void ClassMarks::stepThrough() const
{
    if (m_row < 0 || m_column < 0)
        return;
    const Verdict verdict = verdictAt(m_row, m_column);
    m_stepper.start(m_rows[m_row].handIn.program, m_trusted, *verdict.task, m_column == std::ssize(allTasks()),
                    verdict.given);
}

} // namespace atelier::workshop
