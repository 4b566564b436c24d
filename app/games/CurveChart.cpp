#include "app/games/CurveChart.h"

#include <QPainter>

namespace atelier {

CurveChart::CurveChart(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &CurveChart::changed, this, [this] { update(); });
}

void CurveChart::paint(QPainter *painter)
{
    if (m_values.size() < 2 || m_last < 1 || width() < 1)
        return;
    // Values that fall on the same few pixels give one point: their lowest, so that no danger is smoothed away.
    const qsizetype perPoint = std::max(1, qRound(m_last * m_lineWidth * 1.5 / width()));
    const auto pointOf = [this](qsizetype index) {
        return QPointF(width() * static_cast<double>(index) / m_last,
                       std::lerp(height() - m_lineWidth, m_lineWidth, m_values[index]));
    };
    QPolygonF curve{pointOf(0)};
    for (qsizetype start = 0; start < m_values.size(); start += perPoint) {
        const auto first = m_values.cbegin() + start;
        curve << pointOf(std::min_element(first, first + std::min(perPoint, m_values.size() - start)) -
                         m_values.cbegin());
    }
    curve << pointOf(m_values.size() - 1);

    QLinearGradient shade(0, 0, 0, height());
    QColor tint = m_color;
    tint.setAlphaF(0.30F);
    shade.setColorAt(0, tint);
    tint.setAlphaF(0.04F);
    shade.setColorAt(1, tint);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(shade);
    painter->drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), height()) << QPointF(0, height()));
    painter->setPen(QPen(m_color, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(curve);
}

} // namespace atelier
