#include "app/items/TileSheet.h"

#include <QPainter>

namespace atelier {

TileSheet::TileSheet(QQuickItem *parent) : BoardPainting(parent)
{
    connect(this, &TileSheet::valuesChanged, this, [this] { update(); });
}

void TileSheet::paint(QPainter *painter)
{
    if (!look() || m_columns < 1)
        return;
    for (int cell = 0; cell < m_values.size(); ++cell) {
        const QPoint place = QPoint(cell % m_columns, cell / m_columns) * pitch() + QPoint(gap(), gap());
        painter->drawImage(place, look()->picture(m_values[cell].toDouble(), tileSize(), pixelRatio()));
    }
}

} // namespace atelier
