#include "app/classroom/ClassMarks.h"

#include "app/App.h"
#include "app/shell/Language.h"
#include "app/workshop/Shown.h"
#include "core/storage/AtomicFile.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/handins/HandInSearch.h"
#include "core/workshop/marking/ReportFormats.h"

#include <QDir>

#include <algorithm>

namespace atelier::workshop {
namespace {

int togetherColumn()
{
    return static_cast<int>(allTasks().size());
}

} // namespace

ClassMarks::ClassMarks(QObject *parent) : QAbstractListModel(parent)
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
    if (role != StatusesRole)
        return role == NameRole ? nameOfRow(index.row()) : QVariant(m_rows[index.row()].report.cannotRun());
    QStringList statuses;
    for (int column = 0; column <= togetherColumn(); ++column) {
        const Verdict &verdict = verdictAt(index.row(), column);
        statuses << (verdict.status == Status::Pass && !verdict.supplied.isEmpty() ? "helped" : nameOf(verdict.status));
    }
    return statuses;
}

QHash<int, QByteArray> ClassMarks::roleNames() const
{
    return {{NameRole, "name"}, {StatusesRole, "statuses"}, {CannotRunRole, "cannotRun"}};
}

QStringList ClassMarks::columns()
{
    return taskNames() << Report::wholeMoveTitle();
}

QString ClassMarks::statusText(const QString &status)
{
    for (const Status each : {Status::Missing, Status::Pass, Status::Fail, Status::NotJudged}) {
        if (status == nameOf(each))
            return Report::statusText(each);
    }
    return tr("pass, with supplied functions");
}

QString ClassMarks::folderName() const
{
    return Files::displayed(QFileInfo(m_folder).fileName());
}

QString ClassMarks::nameOfRow(int row) const
{
    return QDir(Files::displayed(m_folder)).relativeFilePath(m_rows[row].handIn.name);
}

const Verdict &ClassMarks::verdictAt(int row, int column) const
{
    return column == togetherColumn() ? m_rows[row].report.together : m_rows[row].report.functions.at(column);
}

bool ClassMarks::needsConsent() const
{
    return std::ranges::any_of(m_rows, [](const MarkedHandIn &each) {
        return each.report.error && each.report.error->kind == Fault::Kind::Unconfined;
    });
}

QVariantList ClassMarks::mistakes() const
{
    constexpr int listed = 8;
    QVariantList list;
    for (const Tally &each : m_tallies.mid(0, listed)) {
        const int column = columns().indexOf(each.taskTitle());
        int row = 0;
        while (verdictAt(row, column).mistake != each.mistake)
            ++row;
        list << QVariantMap{{"count", each.count},
                            {"name", columns()[column]},
                            {"text", each.mistake->description()},
                            {"row", row},
                            {"column", column}};
    }
    return list;
}

QVariantMap ClassMarks::selection() const
{
    if (m_row < 0)
        return {};
    QVariantMap map =
        m_column < 0 ? shown(m_rows[m_row].report.error.value_or(Fault())) : shown(verdictAt(m_row, m_column));
    const QString title = m_column < 0 ? nameOfRow(m_row) : nameOfRow(m_row) + " › " + columns()[m_column];
    map.insert({{"title", title}, {"row", m_row}, {"column", m_column}});
    return map;
}

void ClassMarks::select(int row, int column)
{
    m_row = row < rowCount() ? row : -1;
    m_column = std::min(column, togetherColumn());
    emit selectionChanged();
}

void ClassMarks::mark(const QString &folder, bool trusted)
{
    m_worker.cancel();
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
    m_worker.start([this, folder, host = m_worker.host(trusted)] {
        const HandInSearch found = HandInSearch::find({folder});
        m_worker.report(host, [this, found] {
            m_total = static_cast<int>(found.files.size());
            m_problem = found.complaints.join(' ');
            for (const Skipped &each : found.skipped)
                m_skipped
                    << Skipped{QDir(Files::displayed(m_folder)).relativeFilePath(each.file), each.reason}.sentence();
            m_busy = m_total > 0;
            emit changed();
        });
        markFiles(found.files, host,
                  [&](const MarkedHandIn &marked) { m_worker.report(host, [this, marked] { append(marked); }); });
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
    m_worker.cancel();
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
        App::instance()->notices()->inform(tr("The table is saved in “%1”.").arg(QDir::toNativeSeparators(path)));
    } catch (const InputError &error) {
        App::instance()->notices()->warn(error.message());
    }
}

void ClassMarks::stepThrough(CodeStepper *stepper) const
{
    if (m_row < 0 || m_column < 0)
        return;
    const Verdict &verdict = verdictAt(m_row, m_column);
    stepper->start(m_rows[m_row].handIn.program, m_trusted, *verdict.task, m_column == togetherColumn(), verdict.given);
}

} // namespace atelier::workshop
