#include "core/workshop/judge/Judge.h"

#include "core/workshop/run/Limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace atelier::workshop {
namespace {

// These two show only in a whole move, and are found by experiment.
constexpr Mistake dropsResult{
    "drops-result", QT_TRANSLATE_NOOP("Mistake", "Each function is right alone, but one of them returns a new row and "
                                                 "the move drops that result.")};
constexpr Mistake sharedVariable{
    "shared-variable", QT_TRANSLATE_NOOP("Mistake", "Each function is right alone, but they share a global variable, "
                                                    "such as a loop’s counter: one changes it under the other.")};

/// The simplest move that runs a function on the input where it failed. Only a move down starts with one turn.
Case moveReaching(Case failed)
{
    failed.direction = failed.direction.value_or(failed.row.empty() ? Direction::Down : Direction::Left);
    std::ranges::copy(std::exchange(failed.row, {}), failed.board.row(0).begin());
    return failed;
}

/// JavaScript accepts these, so they deserve a remark and no more.
std::optional<Place> firstNoBreakSpace(const Program &program)
{
    static const QRegularExpression inCode(R"(^[^\n"'`/*]*?[\x{A0}\x{202F}])", QRegularExpression::MultilineOption);
    const QString text = program.text();
    const QRegularExpressionMatch match = inCode.match(text);
    if (program.language != CodeLanguage::JavaScript || !match.hasMatch())
        return std::nullopt;
    return program.placeOf(static_cast<int>(text.left(match.capturedEnd()).count('\n')) + 1);
}

} // namespace

Verdict Judge::assess(const Task &task, const QStringList &own, const QString &aid, QStringList *used)
{
    Results results = m_runner.run({task.name, own, aid}, task.cases());
    if (used)
        *used = results.used;
    const Evidence evidence(task, task.cases(), std::move(results.each),
                            m_runner.loaded().withLocalGrid.contains(task.name));
    const Result &last = evidence.result(evidence.count() - 1);
    if (last.fault && last.fault->isOurs()) {
        m_obstacle = m_obstacle.value_or(*last.fault);
        return Verdict::notJudged(task, *last.fault);
    }
    const std::optional<int> index = evidence.firstFailure();
    if (!index)
        return task.review ? task.review(evidence) : evidence.success();
    Verdict verdict = evidence.failure(*index);
    verdict.mistake = task.diagnose(evidence);
    verdict.misbehaved = last.fault && last.fault->misbehaved();
    if (verdict.misbehaved)
        m_stoppedOutput = last.output;
    return verdict;
}

Verdict Judge::judge(const Task &task)
{
    if (!defined().contains(task.name))
        return {&task};
    QStringList own{task.name};
    QStringList used;
    Verdict verdict = assess(task, own, {}, &used);
    if (verdict.status != Status::Fail || verdict.misbehaved)
        return verdict;
    // It may count on a correct habit of the pupil's earlier functions, such as leaving their row untouched.
    for (const Task &earlier : std::span(allTasks().data(), &task)) {
        if (used.contains(earlier.name) && alone(earlier).status == Status::Pass)
            own << earlier.name;
    }
    if (own.size() == 1)
        return verdict;
    const Verdict second = assess(task, own);
    return second.status == Status::Pass ? second : verdict;
}

const Verdict &Judge::alone(const Task &task)
{
    return m_verdicts.contains(&task) ? m_verdicts[&task] : m_verdicts.emplace(&task, judge(task)).first->second;
}

Verdict Judge::together()
{
    Verdict verdict = judgeWholeMove();
    for (const Task &task : allTasks()) {
        if (task.isPartOfMove && verdict.status == Status::Missing && alone(task).status == Status::NotJudged)
            verdict = Verdict::notJudged(moveTask(), alone(task).fault.value_or(Fault()));
        if (task.isPartOfMove && verdict.wasRun() && !alone(task).wasRun())
            verdict.supplied << task.name;
    }
    return verdict;
}

Verdict Judge::judgeWholeMove()
{
    const Task &move = moveTask();
    QStringList own;
    for (const Task &task : allTasks()) {
        if (alone(task).wasRun() && !alone(task).misbehaved)
            own << task.name;
    }
    const Task *culprit = nullptr;
    bool hasOwnHelper = false;
    for (const Task &task : allTasks()) {
        const Verdict &verdict = alone(task);
        if (!task.isPartOfMove || !verdict.wasRun())
            continue;
        if (verdict.misbehaved) {
            const Case given = moveReaching(verdict.given);
            return {.status = Status::Fail,
                    .given = given,
                    .expected = move.expected(given),
                    .fault = verdict.fault,
                    .misbehaved = true,
                    .culprit = &task};
        }
        hasOwnHelper = hasOwnHelper || &task != &move;
        if (verdict.status == Status::Fail && !culprit)
            culprit = &task;
    }
    if (!hasOwnHelper)
        return alone(move);

    Verdict verdict = assess(move, own);
    if (verdict.status != Status::Fail)
        return verdict;
    // A helper's fault can look like any mistake of the move, so only the move's own diagnosis carries over.
    const bool sameAsAlone = culprit == &move && verdict.mistake == alone(move).mistake;
    verdict.mistake = sameAsAlone ? verdict.mistake : nullptr;
    verdict.culprit = verdict.misbehaved ? nullptr : culprit;
    for (const auto &[aid, mistake] :
         {std::pair{"keep-results", &dropsResult}, std::pair{"isolate", &sharedVariable}}) {
        if (!culprit && !verdict.mistake && assess(move, own, aid).status == Status::Pass)
            verdict.mistake = mistake;
    }
    return verdict;
}

Report Judge::report() const
{
    const Loaded &loaded = m_runner.loaded();
    std::optional<Fault> error = loaded.error ? loaded.error : m_obstacle;
    QList<Fault> skipped;
    for (const Fault &problem : loaded.problems) {
        const bool endOfGame = problem.kind == Fault::Kind::Input || problem.kind == Fault::Kind::Exit;
        if (!endOfGame && (!error || error->line != problem.line))
            skipped << problem;
    }
    if (!error && loaded.functions.isEmpty() && !skipped.isEmpty())
        error = skipped.takeFirst();
    Report report{.error = error};
    for (const Task &task : allTasks())
        report.functions << (m_verdicts.contains(&task) ? m_verdicts.at(&task) : Verdict{&task});
    if (error && loaded.functions.isEmpty())
        report = Report::refused(*error);
    report.skipped = skipped;
    report.noBreakSpace = firstNoBreakSpace(m_runner.program());
    return report;
}

Report Judge::fullReport()
{
    const Verdict move = together();
    Report full = report();
    if (!full.cannotRun())
        full.together = move;
    return full;
}

QString Judge::outputFor(const Verdict &verdict, bool together)
{
    QString output = m_runner.loaded().output;
    if (verdict.misbehaved) {
        output += m_stoppedOutput;
    } else if (verdict.wasRun()) {
        const Task &task = *verdict.task;
        const Call call{task.name, together ? defined() : QStringList{task.name}};
        output += m_runner.runOne(call, verdict.status == Status::Fail ? verdict.given : task.example).output;
    }
    return output.left(limits::outputCharacters);
}

} // namespace atelier::workshop
