#include "app/models/TurningShapes.h"

#include "core/drawing/Colours.h"

#include <QPainter>

namespace atelier {

TurningShapes::TurningShapes(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setOpaquePainting(true);
    connect(this, &TurningShapes::changed, this, [this] { update(); });
}

void TurningShapes::paint(QPainter *painter)
{
    if (!m_model)
        return;
    const Board &board = m_model->board();
    const QPointF centre = boundingRect().center();
    const double pitch = (width() - m_gap) / board.size();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(centre);
    painter->rotate(m_angle);
    painter->scale(m_fit, m_fit);
    painter->translate(-centre);
    painter->setPen(m_lineColour.alpha() > 0 ? QPen(m_lineColour, 0) : QPen(Qt::NoPen));
    painter->setBrush(m_frameColour);
    painter->drawRoundedRect(boundingRect(), m_frameRadius, m_frameRadius);
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Tile tile = board.at(row, column);
            painter->setBrush(tile == 0 ? m_cellColour : tileColour(tile, m_dimmed));
            painter->drawRoundedRect(QRectF(m_gap + column * pitch, m_gap + row * pitch, pitch - m_gap, pitch - m_gap),
                                     m_tileRadius, m_tileRadius);
        }
    }
}

} // namespace atelier
