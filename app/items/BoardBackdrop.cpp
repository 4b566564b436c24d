#include "app/items/BoardBackdrop.h"

#include <QPainter>

namespace atelier {

QImage BoardBackdrop::stampOf(Tile tile) const
{
    const auto value = static_cast<double>(tile);
    // `fit` keeps a turned square within its upright place.
    return drawCentred(m_tileSize, pixelRatio(), [&](QPainter &painter) {
        painter.scale(m_fit, m_fit);
        painter.rotate(m_angle);
        if (tile == 0) {
            m_look->drawEmptyCell(painter, m_tileSize);
            return;
        }
        m_look->drawTileShape(painter, value, m_tileSize);
        painter.rotate(-m_angle);
        m_look->drawNumber(painter, value, m_tileSize);
    });
}

void BoardBackdrop::paint(QPainter *painter)
{
    if (!m_look || !m_model)
        return;
    const Board &board = m_model->board();
    const QPointF centre = boundingRect().center();
    const QTransform turned = QTransform::fromTranslate(centre.x(), centre.y()).rotate(m_angle).scale(m_fit, m_fit);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setTransform(turned, true);
    m_look->drawFrame(*painter, static_cast<int>(width()), m_tileSize, m_gap);
    painter->restore();

    std::map<Tile, QImage> stamps;
    const double middle = (board.size() - 1) / 2.0;
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Tile tile = m_angle == 0 ? 0 : board.at(row, column);
            QImage &stamp = stamps[tile];
            if (stamp.isNull())
                stamp = stampOf(tile);
            const QPointF place = turned.map(QPointF(column - middle, row - middle) * pitch());
            painter->drawImage((place - QPointF(m_tileSize, m_tileSize) / 2).toPoint(), stamp);
        }
    }
}

} // namespace atelier
