#pragma once

#include "core/storage/Records.h"

#include <QVariant>

namespace atelier {

/// What the pupil has done, as remembered values under keys such as "lesson/place".
class Progress {
public:
    explicit Progress(DataFolder &folder) : m_records(folder, "progress.json") {}

    QVariant value(const QString &key) const { return m_records.value(key).toVariant(); }
    void set(const QString &key, const QVariant &value) { m_records.set(key, QJsonValue::fromVariant(value)); }

    /// Forgets every key that starts with `prefix`.
    void reset(const QString &prefix)
    {
        for (const QString &key : m_records.keys()) {
            if (key.startsWith(prefix))
                m_records.set(key, QJsonValue::Undefined);
        }
    }

private:
    Records m_records;
};

} // namespace atelier
