#include "app/workshop/Workbench.h"

#include "app/App.h"
#include "app/shell/Language.h"
#include "app/workshop/Shown.h"
#include "core/code/Listing.h"
#include "core/workshop/judge/Judge.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

constexpr const char *wholeMove = "together";

Progress &progress()
{
    return App::instance()->progress();
}

} // namespace

Workbench::Workbench(QObject *parent) : QObject(parent), m_task(findTask(progress().value("workshop/task").toString()))
{
    if (!m_task)
        m_task = &allTasks().front();
    language::onChange(this, &Workbench::changed);
    connect(this, &Workbench::changed, this, &Workbench::taskPositionChanged);
    connect(&m_file, &WorkFile::textChanged, this, &Workbench::taskPositionChanged);
    connect(&m_file, &WorkFile::replaced, this, &Workbench::forgetTest);
    connect(&m_file, &WorkFile::replaced, this, &Workbench::lookForPython);
    connect(&m_file, &WorkFile::opened, this, [this] {
        progress().reset(markKey("passed", {}));
        progress().reset(markKey("failed", {}));
        emit changed();
    });
    lookForPython();
}

void Workbench::lookForPython()
{
    if (m_file.source().language != CodeLanguage::Python)
        return;
    m_pythonSearch.start([this, host = m_pythonSearch.host(false)] {
        m_pythonSearch.report(host, [this, found = python()] {
            m_python = found.program.isEmpty() ? "missing" : found.isConfined() ? "ready" : "unconfined";
            emit changed();
        });
    });
}

QVariantList Workbench::tasks() const
{
    QVariantList list;
    const auto add = [&](const QString &name, const QString &title) {
        list << QVariantMap{{"name", name},
                            {"title", title},
                            {"passed", progress().value(markKey("passed", name)).toBool()},
                            {"failed", progress().value(markKey("failed", name)).toBool()}};
    };
    for (const QString &name : taskNames())
        add(name, name);
    add(wholeMove, tr("Whole move"));
    return list;
}

QString Workbench::task() const
{
    return m_onWholeMove ? wholeMove : m_task->name;
}

void Workbench::setTask(const QString &name)
{
    if (name == task() || (name != wholeMove && !findTask(name)))
        return;
    m_onWholeMove = name == wholeMove;
    m_task = m_onWholeMove ? &moveTask() : findTask(name);
    progress().set("workshop/task", m_task->name);
    forgetTest();
}

QString Workbench::goal() const
{
    return m_onWholeMove
               ? tr("Functions that pass alone can still get in each other’s way. This test makes whole moves "
                    "with all of yours at once.")
               : m_task->goal();
}

void Workbench::mark(const QString &name, const Verdict &verdict)
{
    progress().set(markKey("passed", name), verdict.status == Status::Pass && verdict.supplied.isEmpty());
    progress().set(markKey("failed", name), verdict.status == Status::Fail);
}

void Workbench::forgetTest()
{
    m_worker.cancel();
    m_busy = false;
    m_test.reset();
    emit changed();
}

QString Workbench::pseudoCode() const
{
    return Listing(CodeLanguage::Pseudo).functionText(m_task->name).trimmed();
}

void Workbench::askHint()
{
    ++m_hintsGiven[m_task];
    emit changed();
}

Workbench::Test Workbench::perform(const Source &source, const Host &host, const Task *task)
{
    Judge judge(source, host);
    Test test{.report = {}, .verdict = task ? judge.alone(*task) : Verdict(), .ofAll = !task};
    test.report = task ? judge.report() : judge.fullReport();
    if (!task) {
        const auto failed = std::ranges::find(test.report.functions, Status::Fail, &Verdict::status);
        test.isTogether = failed == test.report.functions.end();
        test.verdict = test.isTogether ? test.report.together : *failed;
    }
    test.output = judge.outputFor(test.verdict, test.isTogether);
    test.defined = judge.defined();
    return test;
}

void Workbench::run(bool all)
{
    m_file.refresh();
    m_worker.cancel();
    m_busy = true;
    emit changed();
    const Task *task = all || m_onWholeMove ? nullptr : m_task;
    m_worker.start([this, task, source = m_file.source(), host = m_worker.host(m_file.trusted)] {
        m_worker.report(host, [this, test = perform(source, host, task)] { receive(test); });
    });
}

void Workbench::receive(const Test &test)
{
    if (test.ofAll && test.verdict.status == Status::Fail)
        setTask(test.isTogether ? wholeMove : test.verdict.task->name);
    // A slip of syntax takes no mark away.
    if (!test.report.cannotRun()) {
        for (const Verdict &verdict : test.report.functions) {
            if (test.ofAll || verdict.task == m_task || !test.defined.contains(verdict.task->name))
                mark(verdict.task->name, verdict);
        }
        const bool outdatesWholeMove = test.verdict.status != Status::Pass && m_task->isPartOfMove;
        if (test.ofAll || outdatesWholeMove)
            mark(wholeMove, test.report.together);
    }
    m_test = test;
    m_busy = false;
    emit changed();
    emit tested(test.output, test.report.error && test.verdict.status != Status::Fail ? test.report.error->line
                                                                                      : test.verdict.line());
}

QString Workbench::praise(const Test &test) const
{
    const int passed = test.report.count(Status::Pass);
    if (!test.ofAll) {
        return test.verdict.status == Status::Pass
                   ? tr("%1 passes all %2 tests.").arg(task()).arg(test.verdict.caseCount)
                   : tr("There is no function named %1 in your file yet.").arg(task());
    }
    if (passed == test.report.functions.size())
        return tr("All your functions pass, alone and together. The game is yours: play with it!");
    return passed == 0         ? tr("Your file has none of the lesson’s functions yet.")
           : test.report.error ? tr("Functions that pass: %1 of %2.").arg(passed).arg(allTasks().size())
                               : tr("Everything that you have written passes: %1 of the %2 functions.")
                                     .arg(passed)
                                     .arg(allTasks().size());
}

QVariantMap Workbench::outcome() const
{
    if (m_test && m_test->verdict.status == Status::Fail) {
        return shown(m_test->verdict);
    }
    const Case example = m_task->example;
    QVariantMap map = shown(Verdict{.task = m_task, .given = example, .expected = m_task->expected(example)});
    if (m_test && m_test->report.error && (!m_test->ofAll || m_test->report.count(Status::Pass) == 0)) {
        map.insert(shown(*m_test->report.error));
    } else if (m_test) {
        const bool passes =
            m_test->ofAll ? m_test->report.count(Status::Pass) > 0 : m_test->verdict.status == Status::Pass;
        map.insert({{"status", passes ? "pass" : "missing"}, {"message", praise(*m_test)}});
    }
    return map;
}

QStringList Workbench::remarks() const
{
    if (!m_test)
        return {};
    QStringList sentences = m_test->report.remarks();
    for (const Verdict &verdict : m_test->report.functions) {
        const QString remark = verdict.status == Status::NotJudged && m_test->ofAll && !m_test->report.cannotRun()
                                   ? tr("Not judged. %1").arg(verdict.message())
                                   : verdict.remark();
        if (!remark.isEmpty() && (m_test->ofAll || verdict.task == m_task))
            sentences << tr("%1: %2").arg(verdict.task->name, remark);
    }
    if (m_test->isTogether && m_test->verdict.status == Status::Pass && !m_test->verdict.supplied.isEmpty())
        sentences << tr("The whole move works. %1").arg(m_test->verdict.suppliedNote());
    return sentences;
}

void Workbench::stepThrough(CodeStepper *stepper) const
{
    const bool failed = m_test && m_test->verdict.status == Status::Fail;
    stepper->start(m_file.source(), m_file.trusted, failed ? *m_test->verdict.task : *m_task,
                   failed && m_test->isTogether, failed ? m_test->verdict.given : m_task->example);
}

} // namespace atelier::workshop
