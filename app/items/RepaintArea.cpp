#include "app/items/RepaintArea.h"

#include <QQuickWindow>
#include <QSGRectangleNode>

namespace atelier {

RepaintArea::RepaintArea(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

QSGNode *RepaintArea::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (window()->rendererInterface()->graphicsApi() != QSGRendererInterface::Software)
        return nullptr;
    auto *node = old ? static_cast<QSGRectangleNode *>(old) : window()->createRectangleNode();
    node->setColor(Qt::transparent);
    node->setRect(boundingRect());
    node->markDirty(QSGNode::DirtyMaterial);
    return node;
}

} // namespace atelier
