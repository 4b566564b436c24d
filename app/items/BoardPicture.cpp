#include "app/items/BoardPicture.h"

#include <QPainter>

#include <cmath>

namespace atelier {

void BoardPicture::paint(QPainter *painter)
{
    constexpr int smallestWithNumber = 16;
    const int size = qRound(std::sqrt(m_tiles.size()));
    if (!m_look || size == 0)
        return;
    const int gap = std::max(1, qRound(width() / (size * 10 + 1)));
    const int step = std::max(gap + 1, (static_cast<int>(width()) - gap) / size);
    const int tile = step - gap;
    const int side = step * size + gap;
    const int margin = (static_cast<int>(width()) - side) / 2;
    const auto drawAt = [&](QPointF centre, const auto &draw) {
        painter->save();
        painter->translate(centre + QPointF(margin, margin));
        draw();
        painter->restore();
    };
    const auto centreOf = [&](int cell) {
        return QPointF(QPoint(cell % size, cell / size) * step) + QPointF(1, 1) * (gap + tile / 2.0);
    };
    painter->setRenderHint(QPainter::Antialiasing);
    drawAt(QPointF(side, side) / 2, [&] { m_look->drawFrame(*painter, side, tile, gap); });
    for (int cell = 0; cell < m_tiles.size(); ++cell) {
        drawAt(centreOf(cell), [&] {
            if (m_tiles[cell] == 0) {
                m_look->drawEmptyCell(*painter, tile);
                return;
            }
            m_look->drawTileShape(*painter, m_tiles[cell], tile);
            if (tile >= smallestWithNumber)
                m_look->drawNumber(*painter, m_tiles[cell], tile);
        });
    }
    painter->setPen(QPen(m_markColor, std::max(2, gap)));
    painter->setBrush(Qt::NoBrush);
    const double reach = step / 2.0;
    for (const int cell : m_marked)
        drawAt(centreOf(cell), [&] { painter->drawRoundedRect(QRectF(-reach, -reach, step, step), gap * 2, gap * 2); });
}

} // namespace atelier
