#pragma once

#include "app/items/BoardPainting.h"

namespace atelier {

/// A small, still board in one item, for lists and comparisons. It fits itself to its width.
class BoardPicture : public atelier::BoardPainting {
    Q_OBJECT
    QML_ELEMENT
    /// Row after row.
    QML_INPUT(QList<double>, tiles);
    /// The indices of the cells to ring.
    QML_INPUT(QList<int>, marked);
    QML_INPUT(QColor, markColor);

public:
    void paint(QPainter *painter) override;
};

} // namespace atelier
