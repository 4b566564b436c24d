#include "core/lesson/print/StepPicture.h"

#include "core/drawing/Colours.h"
#include "core/lesson/narration/Narration.h"
#include "core/lesson/print/Paper.h"

namespace atelier {
namespace {

constexpr QRectF area(60, 120, 1800, 930);
constexpr double captionHeight = 38;
constexpr double spacing = 24;

void drawBoard(QPainter &painter, const QRectF &box, const Board &board)
{
    const double gap = box.width() / (board.size() * 9 + 1);
    const double pitch = (box.width() - gap) / board.size();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xC2B09A));
    painter.drawRoundedRect(box, gap * 1.5, gap * 1.5);
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Tile tile = board.at(row, column);
            const QRectF place(box.left() + gap + column * pitch, box.top() + gap + row * pitch, pitch - gap,
                               pitch - gap);
            const QColor colour = tile == 0 ? QColor(0xD5C7B4) : tileColour(tile, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawRoundedRect(place, gap * 0.8, gap * 0.8);
            painter.setPen(inkOn(colour, paper::ink));
            if (tile != 0)
                paper::drawLine(painter, place.adjusted(gap / 2, 0, -gap / 2, 0), QString::number(tile),
                                paper::font(pitch * 0.46, true), Qt::AlignHCenter);
        }
    }
}

void drawStep(QPainter &painter, const QRectF &slot, double side, const Trace &trace, int step)
{
    const Frame &frame = trace.frameAfter(step);
    const QRectF caption(slot.topLeft(), QSizeF(slot.width() - spacing / 2, captionHeight));
    const QRectF box(caption.bottomLeft(), QSizeF(side, side));
    drawBoard(painter, box, frame.board);
    if (step == 0) {
        painter.setPen(paper::ink);
        paper::drawLine(painter, caption, QCoreApplication::translate("StepPicture", "Start"), paper::font(20, true));
        return;
    }
    const StepKind kind = trace.kindOf(step);
    paper::drawStepLabel(painter, caption, kind, QString("%1. %2").arg(step).arg(Narration::title(trace, step)), 20);
    const double pitch = side / frame.board.size();
    painter.setPen(QPen(stepColour(kind, false), 4));
    painter.setBrush(Qt::NoBrush);
    if (frame.i >= 0)
        painter.drawRoundedRect(QRectF(box.left(), box.top() + frame.i * pitch, side, pitch), 6, 6);
    const bool spawns = kind == StepKind::Spawn && trace.spawn;
    for (const Cell cell : spawns                       ? std::vector{trace.spawn->cell}
                           : kind == StepKind::EndCheck ? cellsAllowingAMove(trace)
                                                        : std::vector<Cell>())
        painter.drawRoundedRect(QRectF(box.left() + cell.column * pitch, box.top() + cell.row * pitch, pitch, pitch), 6,
                                6);
}

} // namespace

QImage stepPicture(const Trace &trace)
{
    const int count = trace.stepCount() + 1;
    const int rows = count <= 21 ? 3 : 4;
    const int columns = (count + rows - 1) / rows;
    const QSizeF slot(area.width() / columns, area.height() / rows);
    const double side = std::min(slot.width(), slot.height() - captionHeight) - spacing;

    QImage image(1920, 1080, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(paper::ink);
    paper::drawLine(painter, {area.left(), 36, area.width(), 60}, Narration::title(trace, 0), paper::font(44, true));
    for (int step = 0; step < count; ++step) {
        const int row = step / columns;
        const QPointF corner(slot.width() * (step % columns), slot.height() * row);
        drawStep(painter, {area.topLeft() + corner, slot}, side, trace, step);
    }
    return image;
}

} // namespace atelier
