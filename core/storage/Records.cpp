#include "core/storage/Records.h"

namespace atelier {

Records::Records(DataFolder &folder, QString name, const DataFolder::Validator &isValid)
    : m_folder(folder), m_name(std::move(name))
{
    const auto accepts = [&](const QJsonObject &object) { return !isValid || isValid(object); };
    m_values = folder.load(m_name, accepts).value_or(QJsonObject());
    m_values.remove("format");
}

void Records::set(const QString &key, const QJsonValue &value)
{
    if (m_values.value(key) == value)
        return;
    m_values.insert(key, value);
    m_folder.amend(m_name, key, [=](QJsonObject &stored) { stored.insert(key, value); });
}

void Records::raise(const QString &key, qint64 number)
{
    if (number <= value(key).toInteger())
        return;
    m_values[key] = number;
    m_folder.amend(m_name, key,
                   [=](QJsonObject &stored) { stored[key] = std::max(number, stored.value(key).toInteger()); });
}

} // namespace atelier
