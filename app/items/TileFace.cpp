#include "app/items/TileFace.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace atelier {

void TileFace::componentComplete()
{
    QQuickItem::componentComplete();
    setFlag(ItemHasContents);
    connect(this, &TileFace::changed, this, &QQuickItem::update);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::update);
    connect(m_look, &BoardLook::changed, this, &QQuickItem::update);
    update();
}

void TileFace::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemDevicePixelRatioHasChanged || change == ItemVisibleHasChanged)
        update();
    QQuickItem::itemChange(change, data);
}

QSGNode *TileFace::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    const int size = static_cast<int>(width());
    if (!m_look || !isVisible() || size < 1) {
        delete old;
        return nullptr;
    }
    const QImage picture = m_look->picture(m_value, size, window()->effectiveDevicePixelRatio());
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(picture));
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    node->setSourceRect(picture.rect());
    node->setRect(0, 0, size, size);
    return node;
}

} // namespace atelier
