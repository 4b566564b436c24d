#include "app/models/CountModel.h"

namespace atelier {

void CountModel::setCount(int count)
{
    count = std::max(0, count);
    if (count == m_count)
        return;
    if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    } else {
        beginRemoveRows({}, count, m_count - 1);
        m_count = count;
        endRemoveRows();
    }
    emit countChanged();
}

} // namespace atelier
