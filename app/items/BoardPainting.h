#pragma once

#include "app/items/BoardLook.h"

#include <QQuickPaintedItem>

namespace atelier {

/// An item that paints a grid of cells, and paints it again when a property or the look changes.
class BoardPainting : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

signals:
    void changed();

protected:
    void componentComplete() override;
    int pitch() const { return m_tileSize + m_gap; }
    double pixelRatio() const;

    /// Set once.
    QML_INPUT(atelier::BoardLook *, look) = nullptr;
    QML_INPUT(int, tileSize) = 0;
    /// Between the cells, and round them.
    QML_INPUT(int, gap) = 0;
};

} // namespace atelier
