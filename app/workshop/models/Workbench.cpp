#include "app/workshop/models/Workbench.h"

#include "app/models/App.h"
#include "app/workshop/models/Shown.h"
#include "core/lesson/Listing.h"
#include "core/workshop/Judge.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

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
        progress().reset(markKey({}));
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
            m_python = found.program.isEmpty() ? "missing" : found.bubblewrap.isEmpty() ? "unconfined" : "ready";
            emit changed();
        });
    });
}

QVariantList Workbench::tasks() const
{
    QVariantList list;
    for (const Function function : allFunctions)
        list << QVariantMap{{"name", nameOf(function)},
                            {"passed", progress().value(markKey(nameOf(function))).toBool()}};
    return list;
}

void Workbench::setTask(const QString &name)
{
    if (functionFromName(name).value_or(m_function) == m_function)
        return;
    m_function = functionFromName(name).value_or(m_function);
    progress().set("workshop/task", name);
    forgetTest();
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
    return Listing(CodeLanguage::Pseudo).functionText(task()).trimmed();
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
    const std::optional<Function> function = all ? std::nullopt : std::optional(m_function);
    m_worker.start([this, function, source = m_file.source(), host = m_worker.host(m_file.trusted)] {
        m_worker.report(host, [this, test = perform(source, host, function)] { receive(test); });
    });
}

void Workbench::receive(const Test &test)
{
    if (test.ofAll && !test.isTogether)
        setTask(nameOf(test.verdict.function));
    // A slip of syntax elsewhere takes no mark away.
    for (const Verdict &verdict : test.report.functions) {
        const bool known = test.ofAll || verdict.function == m_function || !test.defined.contains(verdict.function);
        if (known && !test.report.error)
            progress().set(markKey(nameOf(verdict.function)), verdict.status == Status::Pass);
    }
    m_test = test;
    m_busy = false;
    emit changed();
    emit tested(test.output, test.report.error ? test.report.error->line : test.verdict.line());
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
    return passed == 0 ? tr("Your file has none of the lesson’s functions yet.")
                       : tr("Everything that you have written passes: %1 of the 8 functions.").arg(passed);
}

QVariantMap Workbench::outcome() const
{
    if (m_test && !m_test->report.error && m_test->verdict.status == Status::Fail) {
        QVariantMap failure = shown(m_test->verdict);
        if (m_test->isTogether)
            failure["message"] = tr("All together: %1").arg(m_test->verdict.message());
        return failure;
    }
    const Case example = exampleOf(m_function);
    QVariantMap map =
        shown(Verdict{.function = m_function, .given = example, .expected = expectedOf(m_function, example)});
    if (m_test && m_test->report.error) {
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
    sentences.prepend(m_test->report.functions[indexOf(Function::Place)].remark());
    sentences.removeAll(QString());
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
