#pragma once

#include "app/items/BoardPainting.h"
#include "app/models/BoardModel.h"

namespace atelier {

/// A board's frame and empty cells and, while it turns, its tiles too, with their numbers upright.
///
/// Qt's software renderer turns an item by drawing it upright and resampling the picture, which is too slow for a whole
/// board. Here each kind of tile is drawn once at the angle, then copied to its places.
class BoardBackdrop : public atelier::BoardPainting {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::BoardModel *model MEMBER m_model NOTIFY poseChanged)
    Q_PROPERTY(double angle MEMBER m_angle NOTIFY poseChanged)
    Q_PROPERTY(double fit MEMBER m_fit NOTIFY poseChanged)

public:
    explicit BoardBackdrop(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void poseChanged();

private:
    QImage stampOf(Tile tile) const;

    BoardModel *m_model = nullptr;
    double m_angle = 0;
    double m_fit = 1;
};

} // namespace atelier
