#pragma once

#include "app/shell/Field.h"

#include <QCache>
#include <QColor>
#include <QFont>
#include <QImage>

namespace atelier {

/// Draws boards and tiles in the Theme's colours. A value is a double, since a pupil's code may put anything in a cell.
class BoardLook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_INPUT(QColor, frameColor);
    QML_INPUT(QColor, cellColor);
    QML_INPUT(QColor, zeroColor);
    QML_INPUT(QColor, zeroInk);
    /// For the numbers on light tiles.
    QML_INPUT(QColor, darkInk);
    QML_INPUT(QColor, lineColor);
    QML_INPUT(int, lineWidth) = 1;
    QML_INPUT(bool, dark) = false;
    QML_INPUT(bool, contrast) = false;
    QML_INPUT(QString, family);

public:
    explicit BoardLook(QObject *parent = nullptr);

    Q_INVOKABLE QColor fillOf(double value) const;
    Q_INVOKABLE QColor inkOf(double value) const;
    /// A number that would be too small to read is written as a power of two.
    Q_INVOKABLE static QString textOf(double value, int tileSize);
    Q_INVOKABLE double textWidthOf(double value, int tileSize) const;

    /// These four draw round the painter's origin.
    void drawFrame(QPainter &painter, int side, int tileSize, int gap) const;
    void drawEmptyCell(QPainter &painter, int tileSize) const;
    void drawTileShape(QPainter &painter, double value, int tileSize) const;
    void drawNumber(QPainter &painter, double value, int tileSize) const;

    /// A whole upright tile. Equal tiles share one picture, so a change of number lays out no text.
    QImage picture(double value, int tileSize, double pixelRatio) const;

signals:
    void changed();

private:
    QFont fontOf(double value, int tileSize) const;

    mutable QCache<QString, QImage> m_pictures;
};

/// A square picture, `side` wide before `pixelRatio`, of what `draw` paints round its centre.
QImage drawCentred(int side, double pixelRatio, const std::function<void(QPainter &)> &draw);

} // namespace atelier
