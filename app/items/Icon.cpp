#include "app/items/Icon.h"

#include "core/drawing/Icons.h"

namespace atelier {

Icon::Icon(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &Icon::changed, this, [this] { update(); });
    connect(this, &Icon::widthChanged, this, [this] { setImplicitHeight(width()); });
}

void Icon::paint(QPainter *painter)
{
    if (!m_name.isEmpty() && !drawIcon(*painter, m_name, boundingRect(), m_color))
        qWarning("Unknown icon: %s", qPrintable(m_name));
}

} // namespace atelier
