#include "core/lesson/print/Paper.h"

#include "core/drawing/Colours.h"
#include "core/drawing/Icons.h"

namespace atelier::paper {

QFont font(double size, bool bold)
{
    QFont result("Inter");
    result.setStyleHint(QFont::SansSerif);
    result.setPixelSize(std::max(1, qRound(size)));
    result.setBold(bold);
    result.setHintingPreference(QFont::PreferNoHinting);
    // Shaping would swap in glyphs that a PDF cannot give back as text.
    result.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return result;
}

void drawLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, Qt::Alignment alignment)
{
    QFont fitted = font;
    const double needed = QFontMetricsF(font).horizontalAdvance(text);
    if (needed > box.width())
        fitted.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * box.width() / needed)));
    painter.setFont(fitted);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

void drawRow(QPainter &painter, QPointF corner, double cell, const Row &row, bool filled)
{
    QRectF box(corner, QSizeF(cell, cell));
    for (const Tile tile : row) {
        painter.setBrush(filled && tile != 0 ? QBrush(shade) : QBrush());
        painter.drawRect(box);
        if (filled)
            drawLine(painter, box.adjusted(2, 0, -2, 0), QString::number(tile), font(12, tile != 0), Qt::AlignHCenter);
        box.translate(cell, 0);
    }
}

void drawStepLabel(QPainter &painter, const QRectF &box, StepKind kind, const QString &text, double size)
{
    const double icon = size * 1.2;
    drawIcon(painter, nameOf(kind), {box.left(), box.center().y() - icon / 2, icon, icon}, stepColour(kind, false));
    painter.save();
    painter.setPen(stepColour(kind, false));
    drawLine(painter, box.adjusted(icon * 1.25, 0, 0, 0), text, font(size, true));
    painter.restore();
}

} // namespace atelier::paper
