#include "core/workshop/run/Runner.h"

#include "core/workshop/run/Limits.h"

#include <QDeadlineTimer>

namespace atelier::workshop {
namespace {

constexpr int mostStalls = 3;

QJsonArray slicesOf(const Program &program)
{
    QJsonArray slices;
    for (int line = 1; const Source &source : program.sources) {
        slices.append(QJsonObject{
            {"file", source.file}, {"line", line}, {"lines", source.lineCount()}, {"imported", source.isImported}});
        line += source.lineCount();
    }
    return slices;
}

QJsonObject childLimits()
{
    return {{"call", limits::callSeconds},       {"function", limits::functionSeconds}, {"wait", limits::waitSeconds},
            {"sleep", limits::sleepSeconds},     {"output", limits::outputCharacters},  {"steps", limits::steps},
            {"sleeps", limits::allSleepsSeconds}};
}

QJsonObject requestFor(const Call &call, std::span<const Case> cases, bool tracing)
{
    QJsonArray inputs;
    for (const Case &each : cases)
        inputs.append(each.request());
    return {{"call", call.function},
            {"own", QJsonArray::fromStringList(call.own)},
            {"aid", call.aid},
            {"start", call.startsGame},
            {"eachFresh", call.loading == Call::Loading::BeforeEachCase},
            {"continues", call.loading == Call::Loading::KeepState},
            {"trace", tracing},
            {"asks", bool(call.ask)},
            {"cases", inputs}};
}

} // namespace

Runner::Runner(Program program, QStringList names, Host host, bool tracing)
    : m_program(std::move(program)), m_names(std::move(names)), m_host(std::move(host)), m_tracing(tracing)
{
    if (m_program.text().size() >= Source::mostBytes + m_program.sources.size())
        m_loaded.error = Fault{Fault::Kind::Unreadable, 0, Source::tooLarge()};
    else
        m_loaded = load();
}

Fault Runner::quoted(Fault fault) const
{
    constexpr int longestLine = 400;
    fault.code = m_program.line(fault.line).left(longestLine);
    fault.place = m_program.placeOf(fault.line);
    return fault;
}

Loaded Runner::load()
{
    Loaded loaded;
    m_child = std::make_unique<Child>(m_program.language, m_host);
    loaded.error = m_child->start();
    if (loaded.error)
        return loaded;
    m_child->send({{"load", m_program.text()},
                   {"sources", slicesOf(m_program)},
                   {"names", QJsonArray::fromStringList(m_names)},
                   {"cautious", m_cautious},
                   {"trace", m_tracing},
                   {"limits", childLimits()}});
    // A large file takes time to parse.
    constexpr int charactersInAMillisecond = 20;
    const std::optional<QJsonObject> reply =
        m_child->receive(limits::silenceMilliseconds + m_program.text().size() / charactersInAMillisecond);
    if (m_child->stalled() && ++m_stalls <= mostStalls)
        return load();
    if (!reply) {
        const Fault cause = quoted(m_child->finalFault());
        if (std::exchange(m_cautious, true))
            loaded.error = cause;
        else
            loaded = load();
        loaded.problems.prepend(cause);
        return loaded;
    }
    return loadedFrom(*reply);
}

Loaded Runner::loadedFrom(const QJsonObject &reply) const
{
    constexpr int longestName = 80;
    const auto faultFrom = [this](const QJsonValue &value) { return quoted(Fault::fromJson(value.toObject())); };
    Loaded loaded;
    if (reply.contains("error"))
        loaded.error = faultFrom(reply["error"]);
    loaded.canRun = !loaded.error || reply.contains("functions");
    for (const QString &name : m_names) {
        const QJsonValue facts = reply["functions"][name];
        if (facts.isObject())
            loaded.functions << name;
        if (facts["localGrid"].toBool())
            loaded.withLocalGrid << name;
        if (const QString near = facts["foundAs"].toString(name); near != name)
            loaded.foundAs[name] = near.left(longestName);
        if (const QJsonValue fault = reply["broken"][name]; fault.isObject())
            loaded.broken[name] = faultFrom(fault);
        if (const QJsonValue like = reply["lookalikes"][name]; like.isObject())
            loaded.lookalikes[name] = {like["name"].toString().left(longestName), like["kind"] == "method",
                                       m_program.placeOf(like["line"].toInt())};
    }
    for (const auto &problem : reply["problems"].toArray())
        loaded.problems << faultFrom(problem);
    loaded.output = reply["output"].toString().left(limits::outputCharacters);
    return loaded;
}

Result Runner::resultFrom(const QJsonObject &object) const
{
    const auto field = [&](const char *key) {
        const QJsonValue value = object[QLatin1String(key)];
        return value.isUndefined() ? QJsonValue() : value;
    };
    const auto fault = [&](const char *key) {
        return field(key).isObject() ? std::optional(quoted(Fault::fromJson(field(key).toObject()))) : std::nullopt;
    };
    return {field("returned"),
            field("argument"),
            field("grid"),
            field("sharedRows").toBool(),
            field("reusesRows").toBool(),
            fault("fault"),
            field("output").toString().left(limits::outputCharacters),
            field("steps").toArray(),
            field("printed").toBool(),
            fault("doubt"),
            field("page").toObject()};
}

Results Runner::run(const Call &call, std::span<const Case> cases)
{
    for (;;) {
        Results results = attempt(call, cases);
        std::optional<Fault> &fault = results.each.back().fault;
        if (!fault || fault->kind != Fault::Kind::Stalled || ++m_stalls > mostStalls)
            return results;
    }
}

Results Runner::attempt(const Call &call, std::span<const Case> cases)
{
    Results results;
    const Loaded loaded = m_child ? m_loaded : load();
    std::optional<Fault> end = loaded.canRun ? std::nullopt : loaded.error;
    if (!end)
        m_child->send(requestFor(call, cases, m_tracing));
    while (!end) {
        const std::optional<QJsonObject> reply = m_child->receive(limits::silenceMilliseconds);
        const bool complete = results.each.size() == cases.size();
        if (!reply) {
            end = quoted(m_child->finalFault());
        } else if (reply->contains("question") && call.ask) {
            m_child->send({{"answer", call.ask(reply->value("question").toObject())}});
        } else if (!reply->contains("used") && !complete) {
            results.each.push_back(resultFrom(*reply));
        } else if (const auto last = results.each.empty() ? std::nullopt : results.each.back().fault;
                   reply->contains("used") && (complete || last)) {
            for (const auto &name : reply->value("used").toArray())
                results.used << name.toString();
            results.sharedName = reply->value("shared")["name"].toString();
            for (const auto &line : reply->value("shared")["lines"].toArray())
                results.sharedLines << line.toInt();
            if (last && last->tookTooLong() && m_child->stalled()) {
                results.each.pop_back();
                end = last;
                break;
            }
            // Whatever filled the memory may still be held.
            if (last && last->kind == Fault::Kind::Memory)
                m_child.reset();
            return results;
        } else {
            end = Fault{Fault::Kind::Crash};
        }
    }
    if (end->tookTooLong() && m_child && m_child->stalled())
        end = Fault{Fault::Kind::Stalled};
    m_child.reset();
    results.each.resize(std::min(results.each.size(), cases.size() - 1));
    results.each.push_back({.fault = end});
    return results;
}

Result Runner::evaluate(const QString &typed)
{
    const Loaded loaded = m_child ? m_loaded : load();
    if (!loaded.canRun)
        return {.fault = loaded.error};
    m_child->send({{"evaluate", typed}});
    const std::optional<QJsonObject> reply = m_child->receive(limits::silenceMilliseconds);
    Result result = reply ? resultFrom(*reply) : Result{.fault = quoted(m_child->finalFault())};
    if (!reply || (result.fault && result.fault->kind == Fault::Kind::Memory))
        m_child.reset();
    // The typed line is numbered after the program's.
    if (result.fault && result.fault->line > m_program.text().count('\n') + 1) {
        result.fault->line = 0;
        result.fault->place = {};
        result.fault->code = typed;
    }
    return result;
}

void Runner::search(const QJsonObject &request, const std::function<bool(const QJsonObject &)> &isMended)
{
    if (!m_child || !m_loaded.canRun)
        return;
    m_child->send(request);
    // The child keeps to its time by the processor; this is for one that does not.
    const QDeadlineTimer deadline(limits::clueMilliseconds);
    while (!deadline.hasExpired()) {
        const std::optional<QJsonObject> reply = m_child->receive(limits::silenceMilliseconds);
        if (!reply || reply->contains("done") || (reply->contains("text") && isMended(*reply)))
            break;
        if (reply->contains("text"))
            m_child->send({{"more", true}});
    }
    m_child.reset();
}

} // namespace atelier::workshop
