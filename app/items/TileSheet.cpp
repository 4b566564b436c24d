#include "app/items/TileSheet.h"

#include <QPainter>

namespace atelier {

void TileSheet::paint(QPainter *painter)
{
    if (!m_look || m_columns < 1)
        return;
    for (int cell = 0; cell < m_values.size(); ++cell) {
        const QPoint place = QPoint(cell % m_columns, cell / m_columns) * pitch() + QPoint(m_gap, m_gap);
        painter->drawImage(place, m_look->picture(m_values[cell], m_tileSize, pixelRatio()));
    }
}

} // namespace atelier
