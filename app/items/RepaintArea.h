#pragma once

#include <QQuickItem>

namespace atelier {

/// Draws nothing, but has its whole rectangle repainted on `update()`. It goes above the items that it is for.
///
/// The software renderer works out, from the top item down, just which pixels have changed. With hundreds of small
/// changes that takes far longer than repainting the one rectangle that holds them all.
class RepaintArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit RepaintArea(QQuickItem *parent = nullptr);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
};

} // namespace atelier
