#include "app/runner/JavaScriptChild.h"

#include "core/storage/Resource.h"
#include "core/system/Confinement.h"
#include "core/workshop/run/Child.h"
#include "core/workshop/run/Limits.h"

#include <QJSEngine>

#include <iostream>

namespace atelier::workshop {
namespace {

/// All that the scripts in resources/workshop/javascript get from outside the engine. Pupils' code cannot reach it,
/// and a bare engine has no file and no network.
class ScriptHost : public QObject {
    Q_OBJECT

public:
    explicit ScriptHost(QJSEngine *engine) : QObject(engine), m_engine(engine) {}

    Q_INVOKABLE void send(const QString &line)
    {
        system::setAlarm(0);
        std::cout << line.toStdString() << '\n' << std::flush;
    }

    Q_INVOKABLE void startCall()
    {
        m_callStart = system::processorSeconds();
        system::setAlarm(limits::waitSeconds);
    }

    Q_INVOKABLE double secondsInCall() const { return system::processorSeconds() - m_callStart; }
    Q_INVOKABLE double processorSeconds() const { return system::processorSeconds(); }
    Q_INVOKABLE void evaluate(const QString &code, int line) { m_engine->evaluate(code, "pupil", line); }

    /// 0 if the engine accepts `code`, which must do nothing when it is run.
    Q_INVOKABLE int syntaxErrorLine(const QString &code, int line)
    {
        const QJSValue result = m_engine->evaluate(code, "pupil", line);
        return result.isError() ? std::max(line, result.property("lineNumber").toInt()) : 0;
    }

private:
    QJSEngine *m_engine;
    double m_callStart = 0;
};

QString script(const QString &name)
{
    return readResource(":/workshop/javascript/" + name + ".js");
}

bool succeeded(const QJSValue &result)
{
    if (result.isError())
        std::cerr << (result.toString() + ' ' + result.property("stack").toString()).simplified().toStdString();
    return !result.isError();
}

} // namespace

bool isJavaScriptChild(int argc, char **argv)
{
    return argc == 2 && qstrcmp(argv[1], javaScriptChildArgument) == 0;
}

int runJavaScriptChild(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // Standard error is kept for the report of a fatal signal.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    QJSEngine engine;
    // The engine's buffer shares these bytes, so the pupil's current line can be read without its help.
    const QByteArray lineMemory(sizeof(std::int32_t), 0);
    system::reportFatalSignals(reinterpret_cast<const std::int32_t *>(lineMemory.constData()));

    QJSValue atelier = engine.newObject();
    atelier.setProperty("global", engine.globalObject());
    atelier.setProperty("host", engine.newQObject(new ScriptHost(&engine)));
    atelier.setProperty("lineMemory", engine.toScriptValue(lineMemory));
    // The engine collects garbage whenever its texts have grown by about as much as it holds, and each collection goes
    // through the whole syntax tree. Holding a long text, never read, keeps the time in proportion to the file.
    constexpr qsizetype heldCharacters = 4 << 20;
    atelier.setProperty("heldText", engine.toScriptValue(QString(heldCharacters, Qt::Uninitialized)));
    atelier.setProperty("acorn", engine.newObject());
    // In strict mode the engine takes the call in `return a.b = f()` for a tail call, and never assigns. So neither
    // acorn nor our scripts run in it.
    const QString parser = script("acorn").remove("'use strict';");
    const QJSValue acorn = engine.evaluate("(function (exports, module) {" + parser + "\n})", "acorn");
    if (!succeeded(acorn) || !succeeded(acorn.call({atelier.property("acorn"), engine.newObject()})))
        return EXIT_FAILURE;
    for (const char *name : {"builtins", "guard", "page", "rewrite", "lesson", "program", "child"}) {
        const QJSValue module = engine.evaluate(script(name), name);
        if (!succeeded(module) || !succeeded(module.call({atelier})))
            return EXIT_FAILURE;
    }
    std::ios::sync_with_stdio(false);
    std::cout << "{\"ready\":true}\n" << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        if (!succeeded(atelier.property("serve").call({QString::fromStdString(line)})))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

} // namespace atelier::workshop

#include "JavaScriptChild.moc"
