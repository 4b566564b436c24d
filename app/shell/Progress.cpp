#include "app/shell/Progress.h"

namespace atelier {

void Progress::set(const QString &key, const QVariant &value)
{
    m_records.set(key, QJsonValue::fromVariant(value));
    emit changed();
}

void Progress::reset(const QString &prefix)
{
    for (const QString &key : m_records.keys()) {
        if (key.startsWith(prefix))
            m_records.set(key, QJsonValue::Undefined);
    }
    emit changed();
}

} // namespace atelier
