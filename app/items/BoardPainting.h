#pragma once

#include "app/items/BoardLook.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace atelier {

/// An item that paints a grid of cells, and paints it again when a property or the look changes.
class BoardPainting : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(atelier::BoardLook *look READ look WRITE setLook NOTIFY changed)
    Q_PROPERTY(int tileSize MEMBER m_tileSize NOTIFY changed)
    /// Between the cells, and round them.
    Q_PROPERTY(int gap MEMBER m_gap NOTIFY changed)

public:
    explicit BoardPainting(QQuickItem *parent = nullptr);

    BoardLook *look() const { return m_look; }
    void setLook(BoardLook *look);

signals:
    void changed();

protected:
    int tileSize() const { return m_tileSize; }
    int gap() const { return m_gap; }
    int pitch() const { return m_tileSize + m_gap; }
    double pixelRatio() const;

private:
    QPointer<BoardLook> m_look;
    int m_tileSize = 0;
    int m_gap = 0;
};

} // namespace atelier
