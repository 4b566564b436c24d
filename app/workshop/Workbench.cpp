#include "app/workshop/Workbench.h"

#include "app/shell/Language.h"
#include "core/workshop/judge/Judge.h"

#include <QLocale>

#include <algorithm>

namespace atelier::workshop {

constexpr const char *wholeMove = Scale::wholeMove;

Workbench::Workbench(const DataFolder &folder, const Settings &settings, Progress &progress, Notices &notices,
                     const std::optional<Assignment> &assignment)
    : m_progress(progress), m_notices(notices), m_file(folder, settings, progress, notices, assignment),
      m_pythonSearch([this](const system::Python &found) {
          m_python = found;
          emit changed();
      })
{
    followAssignment();
    language::onChange(this, &Workbench::changed);
    connect(this, &Workbench::changed, this, &Workbench::taskPositionChanged);
    const auto updateClues = [this] { m_clues.follow(*m_task, m_file.source().language); };
    updateClues();
    connect(this, &Workbench::changed, this, updateClues);
    connect(&m_file, &WorkFile::textChanged, this, &Workbench::taskPositionChanged);
    connect(&m_file, &WorkFile::replaced, this, &Workbench::lookForPython);
    connect(&m_file, &WorkFile::replaced, this, &Workbench::forgetTest);
    connect(&m_file, &WorkFile::opened, this, [this] {
        m_progress.reset(markKey("passed", {}));
        m_progress.reset(markKey("failed", {}));
        emit changed();
    });
    lookForPython();
}

QStringList Workbench::markNames() const
{
    const std::optional<Assignment> &assignment = m_file.assignment();
    return assignment ? assignment->scale.names() : Scale::allNames();
}

void Workbench::setAssignment(const std::optional<Assignment> &assignment)
{
    m_stepper.close();
    m_game.stop();
    // The task must be one of the list's whenever that is read.
    QSignalBlocker whileChanging(this);
    m_file.setAssignment(assignment);
    followAssignment();
    whileChanging.unblock();
    emit changed();
}

void Workbench::followAssignment()
{
    const Assignment rules = m_file.assignment().value_or(Assignment());
    const QString last = m_progress.value(m_file.keyOf("task")).toString();
    select(markNames().contains(last) ? last : markNames().constFirst());
    m_clues.setAllowed(rules.showsClues);
    m_clues.setOffersPuzzle(rules.showsSolutions);
    m_game.exporter()->setProperty("supplies", rules.showsSolutions);
}

void Workbench::select(const QString &name)
{
    m_onWholeMove = name == wholeMove;
    m_task = m_onWholeMove ? &moveTask() : findTask(name);
}

void Workbench::lookForPython()
{
    m_pythonSearch.cancel();
    m_python.reset();
    if (m_file.source().language == CodeLanguage::Python)
        m_pythonSearch.start(false, [](auto &promise, const Host &) { promise.addResult(python()); });
}

QString Workbench::installAdvice() const
{
    return m_python && m_python->program.isEmpty() ? Fault{Fault::Kind::NoPython}.explanation() : QString();
}

QList<MarkView> Workbench::tasks() const
{
    QList<MarkView> marks;
    for (const QString &name : markNames()) {
        const auto has = [&](const char *mark) { return m_progress.value(markKey(mark, name)).toBool(); };
        marks << MarkView{findTask(name) ? name : tr("Whole move"), has("passed")   ? Mark::Pass
                                                                    : has("failed") ? Mark::Fail
                                                                                    : Mark::Missing};
        if (const std::optional<Assignment> &assignment = m_file.assignment()) {
            const double points = assignment->scale.points[name];
            const QString number = QLocale(language::current()).toString(points);
            marks.last().points = (points > 1 ? tr("%1 pts") : tr("%1 pt")).arg(number);
        }
    }
    return marks;
}

int Workbench::taskIndex() const
{
    return static_cast<int>(markNames().indexOf(m_onWholeMove ? wholeMove : m_task->name));
}

PupilPage::Use Workbench::pageUse() const
{
    return !m_task->isOnPage() ? PupilPage::Closed : m_task == &drawTask() ? PupilPage::Drawing : PupilPage::Game;
}

void Workbench::openTask(const QString &name)
{
    if (findTask(name) && !markNames().contains(name))
        m_notices.inform(tr("%1 is not part of the assignment that is open.").arg(name));
    setTaskIndex(static_cast<int>(markNames().indexOf(name)));
}

void Workbench::setTaskIndex(int index)
{
    if (index == taskIndex() || index < 0 || index >= markNames().size())
        return;
    select(markNames()[index]);
    m_progress.set(m_file.keyOf("task"), m_task->name);
    forgetTest();
}

QString Workbench::goal() const
{
    return m_onWholeMove
               ? tr("Functions that pass alone can still get in each other’s way. This test makes whole moves "
                    "with all of yours at once.")
               : m_task->goal();
}

void Workbench::storeMark(const QString &name, const Verdict &verdict)
{
    if (verdict.status == Status::NotJudged)
        return;
    m_progress.set(markKey("passed", name), MarkView::kindOf(verdict) == Mark::Pass);
    m_progress.set(markKey("failed", name), verdict.status == Status::Fail);
}

void Workbench::forgetTest()
{
    m_testing.cancel();
    m_lineClue.forget();
    m_busy = false;
    m_test.reset();
    emit changed();
}

Workbench::Test Workbench::perform(const EditedProgram &edited, const Host &host, const Task *task,
                                   const QStringList &names, const std::vector<Board> &boards)
{
    Judge judge(edited.program, host, boards);
    Test test{.report = {}, .verdict = task ? judge.alone(*task) : Verdict(), .ofAll = !task};
    test.report = task ? judge.report() : judge.reportWithPage();
    test.asked = test.report.functions + test.report.page;
    test.asked.removeIf([&](const Verdict &verdict) { return !names.contains(verdict.task->name); });
    if (!task) {
        const bool moveFails = names.contains(wholeMove) && test.report.together.status == Status::Fail;
        const auto failed = std::ranges::find_if(test.asked, [&](const Verdict &verdict) {
            return verdict.status == Status::Fail && !(moveFails && verdict.task->isOnPage());
        });
        const bool noneFails = failed == test.asked.end();
        test.isTogether = noneFails && names.contains(wholeMove);
        test.verdict = test.isTogether ? test.report.together : noneFails ? test.asked.constFirst() : *failed;
    }
    test.output = judge.outputFor(test.verdict, test.isTogether);
    test.defined = judge.defined();
    test.tested = edited;
    return test;
}

void Workbench::test(bool all)
{
    m_file.refresh();
    m_lineClue.forget();
    m_busy = true;
    emit changed();
    const Task *task = all || m_onWholeMove ? nullptr : m_task;
    m_testing.start(m_file.trusted,
                    [task, read = m_file.programReader(), names = markNames(),
                     boards = m_file.assignment().value_or(Assignment()).boards](auto &promise, const Host &host) {
                        promise.addResult(perform(read(), host, task, names, boards));
                    });
}

void Workbench::receive(const Test &test)
{
    if (test.ofAll && test.verdict.status == Status::Fail)
        openTask(test.isTogether ? wholeMove : test.verdict.task->name);
    // A slip of syntax takes no mark away.
    if (!test.report.cannotRun()) {
        for (const Verdict &verdict : test.report.functions + test.report.page) {
            const bool isGone = !test.report.error && !test.defined.contains(verdict.task->name);
            if (test.ofAll || verdict.task == m_task || isGone)
                storeMark(verdict.task->name, verdict);
        }
        const bool outdatesWholeMove =
            test.verdict.status != Status::Pass && test.verdict.status != Status::NotJudged && m_task->isPartOfMove;
        if (test.ofAll || outdatesWholeMove)
            storeMark(wholeMove, test.report.together);
    }
    m_test = test;
    m_busy = false;
    emit changed();
    emit tested(test.output, test.tested.lineInEditor(outcome().line));
    // Where each function passes alone, there is no slip in one of them to look for.
    if (failure() && !test.isTogether && m_clues.isAllowed())
        m_lineClue.search(test.tested, test.verdict);
}

int Workbench::passedCount(const Test &test) const
{
    const bool movePasses = markNames().contains(wholeMove) && MarkView::kindOf(test.report.together) == Mark::Pass;
    return static_cast<int>(std::ranges::count(test.asked, Status::Pass, &Verdict::status)) + (movePasses ? 1 : 0);
}

bool Workbench::passes() const
{
    return m_test && (m_test->ofAll ? passedCount(*m_test) > 0 : m_test->verdict.status == Status::Pass);
}

bool Workbench::showsError() const
{
    return m_test && m_test->report.error && !failure() && !passes();
}

QString Workbench::summary(const Test &test) const
{
    const int passed = test.report.count(Status::Pass);
    if (!test.ofAll && test.verdict.status == Status::NotJudged)
        return tr("Not judged. %1").arg(test.verdict.message());
    if (!test.ofAll) {
        return test.verdict.status == Status::Pass
                   ? tr("%1 passes all %2 tests.").arg(m_task->name).arg(test.verdict.caseCount)
                   : tr("There is no function named %1 in your file yet.").arg(m_task->name);
    }
    if (m_file.assignment())
        return tr("Tasks of the assignment that pass: %1 of %2.").arg(passedCount(test)).arg(markNames().size());
    if (passed == test.report.functions.size())
        return tr("All your functions pass, alone and together. The game is yours: play with it!");
    if (test.report.count(Status::NotJudged) > 0)
        return tr("Functions that pass: %1 of %2.").arg(passed).arg(allTasks().size());
    return passed == 0         ? tr("Your file has none of the lesson’s functions yet.")
           : test.report.error ? tr("Functions that pass: %1 of %2.").arg(passed).arg(allTasks().size())
                               : tr("Everything that you have written passes: %1 of the %2 functions.")
                                     .arg(passed)
                                     .arg(allTasks().size());
}

VerdictView Workbench::outcome() const
{
    if (failure())
        return VerdictView::of(*failure());
    const Case &example = m_task->example;
    VerdictView view = VerdictView::of({.task = m_task, .given = example, .expected = m_task->expected(example)});
    if (!m_test)
        return view;
    if (showsError())
        return VerdictView::of(*m_test->report.error, view);
    view.tone = passes() ? Tone::Good : Tone::Plain;
    view.message = summary(*m_test);
    return view;
}

QStringList Workbench::remarks() const
{
    if (!m_test)
        return {};
    QStringList sentences = m_test->report.remarks();
    if (m_test->report.error && !showsError())
        sentences.prepend(m_test->report.error->located());
    for (const Verdict &verdict : m_test->asked) {
        const QString remark = verdict.status == Status::NotJudged && m_test->ofAll && !m_test->report.cannotRun()
                                   ? tr("Not judged. %1").arg(verdict.message())
                                   : verdict.remark();
        if (!remark.isEmpty() && (m_test->ofAll || verdict.task == m_task))
            sentences << tr("%1: %2").arg(verdict.task->name, remark);
    }
    if (const Verdict &whole = m_test->report.together;
        m_test->ofAll && markNames().contains(wholeMove) && !m_test->report.cannotRun()) {
        const QString remark =
            whole.status == Status::NotJudged ? tr("Not judged. %1").arg(whole.message()) : whole.remark();
        if (!remark.isEmpty())
            sentences << tr("%1: %2").arg(tr("Whole move"), remark);
    }
    if (m_test->isTogether && MarkView::kindOf(m_test->verdict) == Mark::Helped)
        sentences << tr("The whole move works. %1").arg(m_test->verdict.suppliedNote());
    return sentences;
}

void Workbench::stepThrough()
{
    const Verdict call = failure() ? *failure() : Verdict{.task = m_task, .given = m_task->example};
    m_stepper.start([read = m_file.programReader()] { return read().program; }, m_file.trusted, *call.task,
                    failure() && m_test->isTogether, call.given);
}

} // namespace atelier::workshop
