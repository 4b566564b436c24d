#pragma once

#include "app/shell/Field.h"

#include <QQuickPaintedItem>

namespace atelier {

/// One of the icons of core/drawing, in any colour, and as high as it is wide.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_INPUT(QString, name);
    QML_INPUT(QColor, color);

public:
    explicit Icon(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();
};

} // namespace atelier
