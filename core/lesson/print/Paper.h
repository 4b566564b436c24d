#pragma once

#include "core/rules/Trace.h"

#include <QPainter>

/// Drawing that worksheets and pictures share.
namespace atelier::paper {

inline constexpr QColor ink(0x2B, 0x21, 0x18);
inline constexpr QColor shade(0xEC, 0xEC, 0xEC);

QFont font(double size, bool bold = false);

/// One line of text, made smaller if the box is too narrow for it.
void drawLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
              Qt::Alignment alignment = Qt::AlignLeft);

/// Square cells in a line from `corner`, left blank unless `filled`.
void drawRow(QPainter &painter, QPointF corner, double cell, const Row &row, bool filled);

/// A step's icon and a caption, in the step's colour.
void drawStepLabel(QPainter &painter, const QRectF &box, StepKind kind, const QString &text, double size);

} // namespace atelier::paper
