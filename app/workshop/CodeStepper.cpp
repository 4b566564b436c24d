#include "app/workshop/CodeStepper.h"

#include "app/shell/Language.h"
#include "app/workshop/Shown.h"

namespace atelier::workshop {
namespace {

QVariantList changedCells(const Variable &now, const QList<Variable> &earlier)
{
    const QVariantList cells = shown(now.value)["values"].toList();
    QVariantList changed;
    for (const Variable &before : earlier) {
        const QVariantList old = before.name == now.name ? shown(before.value)["values"].toList() : cells;
        for (int cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell] != old.value(cell))
                changed << cell;
        }
    }
    return changed;
}

} // namespace

CodeStepper::CodeStepper(QObject *parent) : QObject(parent)
{
    language::onChange(this, [this] { seek(m_position); });
}

void CodeStepper::start(const Program &program, bool trusted, const Task &task, bool together, const Case &given)
{
    close();
    m_program = program;
    emit loaded();
    m_worker.start([=, this, &task, host = m_worker.host(trusted)] {
        m_worker.report(host, [this, recording = record(program, host, task, together, given)] {
            m_recording = recording;
            m_board.show(recording.verdict.given.board);
            emit loaded();
            seek(0);
        });
    });
}

void CodeStepper::close()
{
    m_worker.cancel();
    m_program.reset();
    m_recording.reset();
    emit loaded();
    seek(0);
}

QList<Variable> CodeStepper::variablesAt(int position) const
{
    if (!m_recording || position < 0)
        return {};
    if (position < last())
        return m_recording->steps[position].variables;
    const Verdict &verdict = m_recording->verdict;
    if (verdict.fault)
        return variablesAt(position - 1);
    return {{tr("result"), verdict.got}};
}

void CodeStepper::seek(int position)
{
    m_position = std::clamp(position, 0, last());
    m_tiles.clear();
    m_variables.clear();
    const bool onGrid = m_recording && m_recording->verdict.given.row.empty();
    const QList<Variable> variables = variablesAt(m_position);
    // The global grid has the board; failing that, the first grid. In a call of a row function, it stays as it last
    // was.
    const Variable *main = nullptr;
    for (const Variable &variable : variables) {
        if (onGrid && numbersOf(variable.value) && (!main || variable.name == "grille"))
            main = &variable;
    }
    for (const Variable &variable : variables) {
        QVariantMap value = shown(variable.value);
        value.insert({{"name", variable.name}, {"changed", changedCells(variable, variablesAt(m_position - 1))}});
        if (value["columns"].toInt() == 0)
            m_variables << variable.name + " = " + value["text"].toString();
        else if (&variable != main)
            m_tiles << value;
    }
    if (main)
        m_board.show(numbersOf(main->value).value_or(Board()));
    else if (onGrid)
        m_board.show(gridBefore(m_position));
    m_boardName = main ? main->name : onGrid ? "grille" : "";
    emit moved();
}

Board CodeStepper::gridBefore(int position) const
{
    while (--position >= 0) {
        for (const Variable &variable : variablesAt(position)) {
            if (const std::optional<Board> grid = variable.name == "grille" ? numbersOf(variable.value) : std::nullopt)
                return *grid;
        }
    }
    return m_recording ? m_recording->verdict.given.board : Board();
}

QVariantMap CodeStepper::goal() const
{
    QVariantMap map = m_recording ? shown(m_recording->verdict) : QVariantMap();
    map.remove("got");
    return map;
}

int CodeStepper::line() const
{
    return !m_recording ? 0 : m_position < last() ? m_recording->steps[m_position].line : m_recording->verdict.line();
}

QString CodeStepper::path() const
{
    return m_recording ? m_recording->steps.value(std::min(m_position, last() - 1)).path.join(" › ") : QString();
}

QString CodeStepper::sentence() const
{
    if (!m_recording)
        return tr("Running your code…");
    if (m_position < last())
        return tr("Line %1 is about to run.").arg(line());
    const Verdict &verdict = m_recording->verdict;
    if (last() == 0 && !verdict.fault)
        return tr("None of your lines ran in this call.");
    return verdict.status == Status::Pass ? tr("The call has ended, with a right result for this input.")
                                          : verdict.message();
}

Tone::Value CodeStepper::tone() const
{
    return !m_recording || m_position < last()           ? Tone::Plain
           : m_recording->verdict.status == Status::Pass ? Tone::Good
                                                         : Tone::Bad;
}

} // namespace atelier::workshop
