#pragma once

#include "app/shell/Field.h"

#include <QQuickPaintedItem>

namespace atelier {

/// A filled curve of values from 0 to 1.
class CurveChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_INPUT(QList<double>, values);
    /// The index that falls on the right edge. There may be fewer values so far.
    QML_INPUT(int, last) = 1;
    QML_INPUT(QColor, color);
    QML_INPUT(double, lineWidth) = 2;

public:
    explicit CurveChart(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();
};

} // namespace atelier
