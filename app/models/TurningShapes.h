#pragma once

#include "app/models/BoardModel.h"

#include <QQuickPaintedItem>

namespace atelier {

/// A board's frame, cells and tiles at an angle, without their numbers.
///
/// Qt's software renderer turns a rounded rectangle by drawing it upright and resampling the picture, which is too slow
/// for a whole board. Filling the turned outlines directly costs a fraction of that.
class TurningShapes : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::BoardModel *model MEMBER m_model NOTIFY changed)
    Q_PROPERTY(double angle MEMBER m_angle NOTIFY changed)
    Q_PROPERTY(double fit MEMBER m_fit NOTIFY changed)
    Q_PROPERTY(int gap MEMBER m_gap NOTIFY changed)
    Q_PROPERTY(double frameRadius MEMBER m_frameRadius NOTIFY changed)
    Q_PROPERTY(double tileRadius MEMBER m_tileRadius NOTIFY changed)
    Q_PROPERTY(QColor frameColor MEMBER m_frameColour NOTIFY changed)
    Q_PROPERTY(QColor cellColor MEMBER m_cellColour NOTIFY changed)
    Q_PROPERTY(QColor lineColor MEMBER m_lineColour NOTIFY changed)
    Q_PROPERTY(bool dimmed MEMBER m_dimmed NOTIFY changed)

public:
    explicit TurningShapes(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    BoardModel *m_model = nullptr;
    double m_angle = 0;
    double m_fit = 1;
    int m_gap = 0;
    double m_frameRadius = 0;
    double m_tileRadius = 0;
    QColor m_frameColour;
    QColor m_cellColour;
    QColor m_lineColour;
    bool m_dimmed = false;
};

} // namespace atelier
