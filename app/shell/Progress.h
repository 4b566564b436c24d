#pragma once

#include "core/storage/Records.h"

#include <QVariantMap>

namespace atelier {

/// What the pupil has done, as remembered values under keys such as "lesson/place".
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(DataFolder &folder) : m_records(folder, "progress.json") {}

    QVariant value(const QString &key) const { return m_records.value(key).toVariant(); }
    void set(const QString &key, const QVariant &value);
    /// Forgets every key that starts with `prefix`.
    void reset(const QString &prefix);

signals:
    void changed();

private:
    Records m_records;
};

} // namespace atelier
