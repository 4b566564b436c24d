#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// Rows with nothing but an index. Given a plain number instead, a view makes every delegate again when it changes.
class CountModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY countChanged)

public:
    int count() const { return m_count; }
    void setCount(int count);
    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex &, int) const override { return {}; }

signals:
    void countChanged();

private:
    int m_count = 0;
};

} // namespace atelier
