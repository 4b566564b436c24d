#pragma once

#include "app/items/BoardPainting.h"

namespace atelier {

/// Tiles that do not move, zeros shown, as one item: a grid costs no more to make than a row.
class TileSheet : public atelier::BoardPainting {
    Q_OBJECT
    QML_ELEMENT
    /// Row after row.
    QML_INPUT(QList<double>, values);
    QML_INPUT(int, columns) = 1;

public:
    void paint(QPainter *painter) override;
};

} // namespace atelier
