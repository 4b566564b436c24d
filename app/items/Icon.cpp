#include "app/items/Icon.h"

#include "core/drawing/Icons.h"

namespace atelier {

Icon::Icon(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter *painter)
{
    if (!m_name.isEmpty() && !drawIcon(*painter, m_name, boundingRect(), m_colour))
        qWarning("Unknown icon: %s", qPrintable(m_name));
}

} // namespace atelier
