#include "app/shell/Settings.h"

#include <QJsonArray>
#include <QMetaProperty>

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
            restore(name, m_records.value(name));
        m_known[name] = storedForm(name);
    }
    connect(this, &Settings::changed, this, &Settings::storeChanges);
}

void Settings::impose(const char *name, const QVariant &value)
{
    m_known[name] = QJsonValue::fromVariant(value);
    setProperty(name, value);
}

void Settings::choose(const QString &name, const QVariant &value)
{
    m_records.set(name, QJsonValue::fromVariant(value));
    setProperty(qPrintable(name), value);
}

QJsonValue Settings::storedForm(const QString &name) const
{
    const QMetaProperty setting = metaObject()->property(metaObject()->indexOfProperty(qPrintable(name)));
    const QVariant value = setting.read(this);
    return setting.isEnumType() ? value.toString().toLower() : QJsonValue::fromVariant(value);
}

void Settings::restore(const QString &name, const QJsonValue &stored)
{
    const QMetaProperty setting = metaObject()->property(metaObject()->indexOfProperty(qPrintable(name)));
    const QMetaEnum choices = setting.enumerator();
    QVariant value = stored.toVariant();
    for (int index = 0; index < choices.keyCount(); ++index) {
        if (QString(choices.key(index)).toLower() == stored.toString())
            value = choices.value(index);
    }
    setting.write(this, value);
}

void Settings::storeChanges()
{
    for (const QString &name : m_known.keys()) {
        if (const QJsonValue value = storedForm(name); m_known.value(name) != value) {
            m_known[name] = value;
            m_records.set(name, value);
        }
    }
}

} // namespace atelier
