#include "app/workshop/models/Workbench.h"

#include "app/models/App.h"
#include "app/workshop/models/Shown.h"
#include "core/lesson/Listing.h"
#include "core/workshop/Judge.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

constexpr const char *wholeMove = "together";

Progress &progress()
{
    return App::instance()->progress();
}

} // namespace

Workbench::Workbench(QObject *parent)
    : QObject(parent),
      m_function(functionFromName(progress().value("workshop/task").toString()).value_or(Function::Shift))
{
    connect(App::instance(), &App::languageChanged, this, &Workbench::changed);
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
    if (m_file.source().language != Language::Python)
        return;
    m_scout.start([this, host = m_scout.host(false)] {
        m_scout.report(host, [this, found = python()] {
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
    for (const Function function : allFunctions)
        add(nameOf(function), nameOf(function));
    add(wholeMove, tr("Whole move"));
    return list;
}

QString Workbench::task() const
{
    return m_onWholeMove ? wholeMove : nameOf(m_function);
}

void Workbench::setTask(const QString &name)
{
    if (name == task() || (name != wholeMove && !functionFromName(name)))
        return;
    m_onWholeMove = name == wholeMove;
    m_function = functionFromName(name).value_or(Function::Move);
    progress().set("workshop/task", nameOf(m_function));
    forgetTest();
}

QString Workbench::goal() const
{
    return m_onWholeMove
               ? tr("Functions that pass alone can still get in each other’s way. This test makes whole moves "
                    "with all of yours at once.")
               : current().goal();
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
    return Listing(CodeLanguage::Pseudo).functionText(nameOf(m_function)).trimmed();
}

void Workbench::askHint()
{
    ++m_hintsGiven[indexOf(m_function)];
    emit changed();
}

Workbench::Test Workbench::perform(const Source &source, const Host &host, std::optional<Function> function)
{
    Judge judge(source, host);
    Test test{.report = {}, .verdict = function ? judge.alone(*function) : Verdict(), .ofAll = !function};
    test.report = function ? judge.report() : judge.fullReport();
    if (!function) {
        const auto *failed = std::ranges::find(test.report.functions, Status::Fail, &Verdict::status);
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
    const std::optional<Function> function = all || m_onWholeMove ? std::nullopt : std::optional(m_function);
    m_worker.start([this, function, source = m_file.source(), host = m_worker.host(m_file.trusted)] {
        m_worker.report(host, [this, test = perform(source, host, function)] { receive(test); });
    });
}

void Workbench::receive(const Test &test)
{
    if (test.ofAll && test.verdict.status == Status::Fail)
        setTask(test.isTogether ? wholeMove : nameOf(test.verdict.function));
    // A slip of syntax takes no mark away.
    if (!test.report.cannotRun()) {
        for (const Verdict &verdict : test.report.functions) {
            if (test.ofAll || verdict.function == m_function || !test.defined.contains(verdict.function))
                mark(nameOf(verdict.function), verdict);
        }
        const bool outdatesWholeMove =
            test.verdict.status != Status::Pass && std::ranges::count(moveFunctions, m_function) > 0;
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
    if (passed == std::ssize(allFunctions))
        return tr("All eight functions pass, alone and together. The game is yours: play with it!");
    return passed == 0         ? tr("Your file has none of the lesson’s functions yet.")
           : test.report.error ? tr("Functions that pass: %1 of 8.").arg(passed)
                               : tr("Everything that you have written passes: %1 of the 8 functions.").arg(passed);
}

QVariantMap Workbench::outcome() const
{
    if (m_test && m_test->verdict.status == Status::Fail) {
        return shown(m_test->verdict);
    }
    const Case example = exampleOf(m_function);
    QVariantMap map =
        shown(Verdict{.function = m_function, .given = example, .expected = expectedOf(m_function, example)});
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
        if (!remark.isEmpty() && (m_test->ofAll || verdict.function == m_function))
            sentences << Report::tr("%1: %2").arg(nameOf(verdict.function), remark);
    }
    if (m_test->isTogether && m_test->verdict.status == Status::Pass && !m_test->verdict.supplied.isEmpty())
        sentences << tr("The whole move works. %1").arg(m_test->verdict.suppliedNote());
    return sentences;
}

void Workbench::stepThrough(CodeStepper *stepper) const
{
    const bool failed = m_test && m_test->verdict.status == Status::Fail;
    const Function function = failed ? m_test->verdict.function : m_function;
    stepper->start(m_file.source(), m_file.trusted,
                   failed && m_test->isTogether ? Call::onEverything(function) : Call{function, {function}},
                   failed ? m_test->verdict.given : exampleOf(function));
}

} // namespace atelier::workshop
