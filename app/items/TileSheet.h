#pragma once

#include "app/items/BoardPainting.h"

namespace atelier {

/// Tiles that do not move, zeros shown, as one item: a grid costs no more to make than a row.
class TileSheet : public atelier::BoardPainting {
    Q_OBJECT
    QML_ELEMENT
    /// Row after row.
    Q_PROPERTY(QVariantList values MEMBER m_values NOTIFY valuesChanged)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY valuesChanged)

public:
    explicit TileSheet(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void valuesChanged();

private:
    QVariantList m_values;
    int m_columns = 1;
};

} // namespace atelier
