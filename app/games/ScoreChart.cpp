#include "app/games/ScoreChart.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace atelier {

ScoreChart::ScoreChart(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &ScoreChart::changed, this, [this] { update(); });
}

double ScoreChart::ceiling() const
{
    const double quarter = std::max(10.0, m_scores.isEmpty() ? 0 : std::ranges::max(m_scores) / 4);
    const double power = std::pow(10, std::floor(std::log10(quarter)));
    for (const double step : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5}) {
        if (step * power >= quarter)
            return 4 * step * power;
    }
    return 40 * power;
}

void ScoreChart::paint(QPainter *painter)
{
    constexpr int gamesInMean = 10;
    const auto count = static_cast<double>(m_scores.size());
    const double top = ceiling();
    const double radius = std::clamp(width() / count, m_inset * 0.4, m_inset * 0.85);
    const auto pointOf = [&](int index, double score) {
        return QPointF(std::lerp(m_inset, width() - m_inset, (index + 0.5) / count),
                       std::lerp(height() - m_inset, m_inset, score / top));
    };
    painter->setRenderHint(QPainter::Antialiasing);
    QList<double> latest;
    QPolygonF mean;
    for (int index = 0; index < m_scores.size(); ++index) {
        const QPointF point = pointOf(index, m_scores[index]);
        if (m_helped.value(index)) {
            painter->setPen(QPen(m_helpedColor, radius / 2.2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(point - QPointF(radius, radius) * 0.8, QSizeF(radius, radius) * 1.6));
            continue;
        }
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_aloneColor);
        painter->drawEllipse(point, radius, radius);
        latest = latest.mid(latest.size() == gamesInMean ? 1 : 0) << m_scores[index];
        mean << pointOf(index,
                        std::accumulate(latest.cbegin(), latest.cend(), 0.0) / static_cast<double>(latest.size()));
    }
    painter->setPen(QPen(m_meanColor, m_inset * 0.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(mean);
}

} // namespace atelier
