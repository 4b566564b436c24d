#include "app/shell/Settings.h"

#include <QJsonArray>

namespace atelier {
namespace {

const std::map<QString, QJsonArray> &allowedValues()
{
    static const std::map<QString, QJsonArray> values{
        {"language", {"", "fr", "en"}},
        {"theme", {"light", "dark", "contrast"}},
        {"speed", {"none", "fast", "normal", "slow"}},
        {"teaching", {false, true}},
        {"codeLanguage", {"pseudo", "javascript", "python"}},
        {"autoplayPace", {0, 1, 2, 3, 4}},
        {"size", {3, 4, 5, 6, 7, 8}},
        {"odds", {"lesson", "classic"}},
    };
    return values;
}

} // namespace

Settings::Settings(DataFolder &folder) : m_records(folder, "settings.json")
{
    // A value that this release does not know stays in the file, and the default serves.
    for (const auto &[name, allowed] : allowedValues()) {
        if (allowed.contains(m_records.value(name)))
            setProperty(qPrintable(name), m_records.value(name).toVariant());
        m_known[name] = property(qPrintable(name));
    }
    connect(this, &Settings::changed, this, &Settings::storeChanges);
}

void Settings::impose(const char *name, const QVariant &value)
{
    m_known[name] = value;
    setProperty(name, value);
}

void Settings::choose(const QString &name, const QVariant &value)
{
    m_records.set(name, QJsonValue::fromVariant(value));
    setProperty(qPrintable(name), value);
}

void Settings::storeChanges()
{
    for (auto known = m_known.begin(); known != m_known.end(); ++known) {
        const QVariant value = property(qPrintable(known.key()));
        if (std::exchange(known.value(), value) != value)
            m_records.set(known.key(), QJsonValue::fromVariant(value));
    }
}

} // namespace atelier
