#include "app/workshop/CodeStepper.h"

#include "app/shell/Language.h"

#include <algorithm>

namespace atelier::workshop {

CodeStepper::CodeStepper()
{
    language::onChange(this, [this] { seek(m_position); });
}

void CodeStepper::start(const Program &program, bool trusted, const Task &task, bool together, const Case &given)
{
    m_program = program;
    show({});
    m_job.start(trusted, [=, &task](auto &promise, const Host &host) {
        promise.addResult(record(program, host, task, together, given));
    });
}

void CodeStepper::close()
{
    m_job.cancel();
    m_program.reset();
    show({});
}

void CodeStepper::show(const std::optional<Recording> &recording)
{
    m_recording = recording;
    emit loaded();
    seek(0);
}

QList<Variable> CodeStepper::variablesAt(int position) const
{
    if (position < 0)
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
    m_step = {.sentence = tr("Running your code…")};
    if (m_recording) {
        const Step step = m_recording->steps.value(std::min(m_position, last() - 1));
        const Verdict &verdict = m_recording->verdict;
        m_step = {step.line, step.path.join(" › "), tr("Line %1 is about to run.").arg(step.line)};
        if (m_position == last()) {
            const bool passes = verdict.status == Status::Pass;
            m_step.line = verdict.line();
            m_step.tone = passes ? Tone::Good : Tone::Bad;
            m_step.sentence = last() == 0 && !verdict.fault ? tr("None of your lines ran in this call.")
                              : passes ? tr("The call has ended, with a right result for this input.")
                                       : verdict.message();
        }
        showVariables();
    }
    emit moved();
}

void CodeStepper::showVariables()
{
    const Case &given = m_recording->verdict.given;
    if (given.row.empty()) {
        // The global grid has the board; failing that, the first grid; failing that, the global one as it last was.
        std::optional<Variable> grid;
        for (int position = m_position; position >= 0 && !grid; --position) {
            for (const Variable &variable : variablesAt(position)) {
                if (numbersOf(variable.value) && (variable.name == "grille" || (!grid && position == m_position)))
                    grid = variable;
            }
        }
        m_board.show(grid ? numbersOf(grid->value).value_or(Board()) : given.board);
        m_step.boardName = grid ? grid->name : "grille";
    }
    const QList<Variable> earlier = variablesAt(m_position - 1);
    for (const auto &[name, value] : variablesAt(m_position)) {
        const auto before = std::ranges::find(earlier, name, &Variable::name);
        const ValueView view = ValueView::of(name, value, before == earlier.end() ? value : before->value);
        if (view.columns == 0)
            m_step.variables << name + " = " + view.text;
        else if (name != m_step.boardName || !numbersOf(value))
            m_step.tiles << view;
    }
}

VerdictView CodeStepper::goal() const
{
    VerdictView view = m_recording ? VerdictView::of(m_recording->verdict) : VerdictView();
    view.got = {};
    return view;
}

} // namespace atelier::workshop
