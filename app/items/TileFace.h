#pragma once

#include "app/items/BoardLook.h"

#include <QPointer>
#include <QQuickItem>

namespace atelier {

/// One square tile, as a single picture. A rectangle and a text for each would make a turn of 64 miss its frame.
class TileFace : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::BoardLook *look READ look WRITE setLook NOTIFY changed)
    Q_PROPERTY(double value MEMBER m_value NOTIFY changed)

public:
    explicit TileFace(QQuickItem *parent = nullptr);

    BoardLook *look() const { return m_look; }
    void setLook(BoardLook *look);

signals:
    void changed();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    QPointer<BoardLook> m_look;
    double m_value = 0;
};

} // namespace atelier
