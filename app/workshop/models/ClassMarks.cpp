#include "app/workshop/models/ClassMarks.h"

#include "app/models/App.h"
#include "app/workshop/models/Shown.h"
#include "core/storage/AtomicFile.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/Marking.h"

#include <QDir>

#include <algorithm>

namespace atelier::workshop {
namespace {

constexpr int togetherColumn = allFunctions.size();

} // namespace

ClassMarks::ClassMarks(QObject *parent) : QAbstractListModel(parent)
{
    connect(App::instance(), &App::languageChanged, this, [this] {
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
        return role == NameRole ? nameOfRow(index.row()) : QVariant(m_reports[index.row()].cannotRun());
    QStringList statuses;
    for (int column = 0; column <= togetherColumn; ++column) {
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
    QStringList names;
    for (const Function function : allFunctions)
        names << nameOf(function);
    return names << Report::tr("together");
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
    return Files::displayed(QDir(m_folder).relativeFilePath(m_reports[row].file));
}

const Verdict &ClassMarks::verdictAt(int row, int column) const
{
    return column == togetherColumn ? m_reports[row].together : m_reports[row].functions.at(column);
}

bool ClassMarks::needsConsent() const
{
    return std::ranges::any_of(
        m_reports, [](const Report &each) { return each.error && each.error->kind == Fault::Kind::Unconfined; });
}

QVariantList ClassMarks::mistakes() const
{
    constexpr int listed = 8;
    QVariantList list;
    for (const Tally &each : m_tallies.mid(0, listed)) {
        const int column = each.function ? indexOf(*each.function) : togetherColumn;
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
        m_column < 0 ? shown(m_reports[m_row].error.value_or(Fault())) : shown(verdictAt(m_row, m_column));
    const QString title = m_column < 0 ? nameOfRow(m_row) : nameOfRow(m_row) + " › " + columns()[m_column];
    map.insert({{"title", title}, {"row", m_row}, {"column", m_column}});
    return map;
}

void ClassMarks::select(int row, int column)
{
    m_row = row < rowCount() ? row : -1;
    m_column = std::min(column, togetherColumn);
    emit selectionChanged();
}

void ClassMarks::mark(const QString &folder, bool trusted)
{
    m_worker.cancel();
    select(-1, -1);
    beginResetModel();
    m_reports.clear();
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
        const Handins handins = Handins::find({folder});
        m_worker.report(host, [this, handins] {
            m_total = static_cast<int>(handins.files.size());
            m_problem = handins.complaints.join(' ');
            for (const Handins::Skipped &each : handins.skipped)
                m_skipped << Handins::Skipped{QDir(m_folder).relativeFilePath(each.path), each.reason}.sentence();
            m_busy = m_total > 0;
            emit changed();
        });
        markFiles(handins.files, host,
                  [&](const Report &report) { m_worker.report(host, [this, report] { append(report); }); });
    });
}

void ClassMarks::append(const Report &report)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_reports << report;
    endInsertRows();
    tally(report, m_tallies);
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
    QString table = Report::csvHeader() + "\r\n";
    for (int row = 0; row < rowCount(); ++row) {
        Report report = m_reports[row];
        report.file = nameOfRow(row);
        table += report.toCsv() + "\r\n";
    }
    try {
        AtomicFile::write(path, table.toUtf8());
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
    const Call call =
        m_column == togetherColumn ? Call::onEverything(verdict.function) : Call{verdict.function, {verdict.function}};
    try {
        stepper->start(Source::read(m_reports[m_row].file), m_trusted, call, verdict.given);
    } catch (const InputError &error) {
        App::instance()->notices()->warn(error.message());
    }
}

} // namespace atelier::workshop
