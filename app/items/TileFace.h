#pragma once

#include "app/items/BoardLook.h"

#include <QQuickItem>

namespace atelier {

/// One square tile, as a single picture. A rectangle and a text for each would make a turn of 64 miss its frame.
class TileFace : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// Set once.
    QML_INPUT(atelier::BoardLook *, look) = nullptr;
    QML_INPUT(double, value) = 0;

signals:
    void changed();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
};

} // namespace atelier
