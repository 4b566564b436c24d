#pragma once

#include "app/shell/Field.h"

#include <QQuickPaintedItem>

namespace atelier {

/// Scores in their order: a dot for a game played alone, a hollow square for one with help, and a line for the mean of
/// the last ten played alone.
class ScoreChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_INPUT(QList<double>, scores);
    QML_INPUT(QList<bool>, helped);
    QML_INPUT(QColor, aloneColor);
    QML_INPUT(QColor, helpedColor);
    QML_INPUT(QColor, meanColor);
    /// The room left on every side, which is also the largest radius of a mark.
    QML_INPUT(double, inset) = 5;
    /// The score at the top: four times a round number.
    Q_PROPERTY(double ceiling READ ceiling NOTIFY changed)

public:
    explicit ScoreChart(QQuickItem *parent = nullptr);

    double ceiling() const;
    void paint(QPainter *painter) override;

signals:
    void changed();
};

} // namespace atelier
