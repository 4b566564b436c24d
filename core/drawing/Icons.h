#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace atelier {

/// Draws a line icon. Each kind of step has one under its own name. Returns false for an unknown name.
bool drawIcon(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour);

} // namespace atelier
