#pragma once

#include "core/storage/DataFolder.h"

namespace atelier {

/// Named values in one file of the data folder. Only the values that change are written, so two windows can share it.
class Records {
public:
    /// A file for which `isValid` is false is kept aside.
    Records(DataFolder &folder, QString name, const DataFolder::Validator &isValid = {});

    QJsonValue value(const QString &key) const { return m_values[key]; }
    QStringList keys() const { return m_values.keys(); }
    /// An undefined value removes the key.
    void set(const QString &key, const QJsonValue &value);
    /// Keeps the highest number that any window has given.
    void raise(const QString &key, qint64 number);

private:
    DataFolder &m_folder;
    QString m_name;
    QJsonObject m_values;
};

} // namespace atelier
