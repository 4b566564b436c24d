#include "app/items/BoardPainting.h"

#include <QQuickWindow>

namespace atelier {

BoardPainting::BoardPainting(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &BoardPainting::changed, this, [this] { update(); });
}

void BoardPainting::setLook(BoardLook *look)
{
    if (m_look)
        m_look->disconnect(this);
    m_look = look;
    if (look)
        connect(look, &BoardLook::changed, this, [this] { update(); });
    emit changed();
}

double BoardPainting::pixelRatio() const
{
    return window()->effectiveDevicePixelRatio();
}

} // namespace atelier
