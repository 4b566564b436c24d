#include "core/workshop/run/Runner.h"

#include "core/workshop/run/Limits.h"

namespace atelier::workshop {
namespace {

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
            {"trace", tracing},
            {"cases", inputs}};
}

} // namespace

Runner::Runner(Program program, QStringList names, Host host, bool tracing)
    : m_program(std::move(program)), m_names(std::move(names)), m_host(std::move(host)), m_tracing(tracing)
{
    if (m_program.text().size() > Source::mostBytes)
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
                   {"names", QJsonArray::fromStringList(m_names)},
                   {"cautious", m_cautious},
                   {"trace", m_tracing},
                   {"limits", childLimits()}});
    // A large file takes time to parse.
    constexpr int charactersInAMillisecond = 20;
    const std::optional<QJsonObject> reply =
        m_child->receive(limits::silenceMilliseconds + m_program.text().size() / charactersInAMillisecond);
    if (!reply) {
        const Fault cause = quoted(m_child->finalFault());
        if (std::exchange(m_cautious, true))
            loaded.error = cause;
        else
            loaded = load();
        loaded.problems.prepend(cause);
        return loaded;
    }
    if (reply->contains("error"))
        loaded.error = quoted(Fault::fromJson(reply->value("error").toObject()));
    const QJsonObject functions = reply->value("functions").toObject();
    for (const QString &function : std::as_const(m_names)) {
        if (functions.contains(function))
            loaded.functions << function;
        if (functions[function]["localGrid"].toBool())
            loaded.withLocalGrid << function;
    }
    for (const auto &problem : reply->value("problems").toArray())
        loaded.problems << quoted(Fault::fromJson(problem.toObject()));
    loaded.output = reply->value("output").toString().left(limits::outputCharacters);
    return loaded;
}

Result Runner::resultFrom(const QJsonObject &object) const
{
    const auto field = [&](const char *key) {
        const QJsonValue value = object[QLatin1String(key)];
        return value.isUndefined() ? QJsonValue() : value;
    };
    return {field("returned"),
            field("argument"),
            field("grid"),
            field("sharedRows").toBool(),
            field("reusesRows").toBool(),
            field("fault").isObject() ? std::optional(quoted(Fault::fromJson(field("fault").toObject())))
                                      : std::nullopt,
            field("output").toString().left(limits::outputCharacters),
            field("steps").toArray()};
}

Results Runner::run(const Call &call, std::span<const Case> cases)
{
    Results results;
    std::optional<Fault> end = m_child ? m_loaded.error : load().error;
    if (!end)
        m_child->send(requestFor(call, cases, m_tracing));
    while (!end) {
        const std::optional<QJsonObject> reply = m_child->receive(limits::silenceMilliseconds);
        const bool complete = results.each.size() == cases.size();
        if (!reply) {
            end = quoted(m_child->finalFault());
        } else if (!reply->contains("used") && !complete) {
            results.each.push_back(resultFrom(*reply));
        } else if (const auto last = results.each.empty() ? std::nullopt : results.each.back().fault;
                   reply->contains("used") && (complete || last)) {
            for (const auto &name : reply->value("used").toArray())
                results.used << name.toString();
            // Whatever filled the memory may still be held.
            if (last && last->kind == Fault::Kind::Memory)
                m_child.reset();
            return results;
        } else {
            end = Fault{Fault::Kind::Crash};
        }
    }
    m_child.reset();
    results.each.resize(std::min(results.each.size(), cases.size() - 1));
    results.each.push_back({.fault = end});
    return results;
}

} // namespace atelier::workshop
