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
    QML_INPUT(atelier::BoardModel *, model) = nullptr;
    QML_INPUT(double, angle) = 0;
    QML_INPUT(double, fit) = 1;

public:
    void paint(QPainter *painter) override;

private:
    QImage stampOf(Tile tile) const;
};

} // namespace atelier
