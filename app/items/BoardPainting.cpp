#include "app/items/BoardPainting.h"

#include <QQuickWindow>

namespace atelier {

void BoardPainting::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(this, &BoardPainting::changed, this, [this] { update(); });
    connect(m_look, &BoardLook::changed, this, [this] { update(); });
}

double BoardPainting::pixelRatio() const
{
    return window()->effectiveDevicePixelRatio();
}

} // namespace atelier
