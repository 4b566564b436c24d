#pragma once

#include <QCache>
#include <QColor>
#include <QFont>
#include <QImage>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// Draws boards and tiles in the Theme's colours. A value is a double, since a pupil's code may put anything in a cell.
class BoardLook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor frameColor MEMBER m_frameColour NOTIFY changed)
    Q_PROPERTY(QColor cellColor MEMBER m_cellColour NOTIFY changed)
    Q_PROPERTY(QColor zeroColor MEMBER m_zeroColour NOTIFY changed)
    Q_PROPERTY(QColor zeroInk MEMBER m_zeroInk NOTIFY changed)
    /// For the numbers on light tiles.
    Q_PROPERTY(QColor darkInk MEMBER m_darkInk NOTIFY changed)
    Q_PROPERTY(QColor lineColor MEMBER m_lineColour NOTIFY changed)
    Q_PROPERTY(int lineWidth MEMBER m_lineWidth NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    Q_PROPERTY(bool contrast MEMBER m_contrast NOTIFY changed)
    Q_PROPERTY(QString family MEMBER m_family NOTIFY changed)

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

    QColor m_frameColour;
    QColor m_cellColour;
    QColor m_zeroColour;
    QColor m_zeroInk;
    QColor m_darkInk;
    QColor m_lineColour;
    int m_lineWidth = 1;
    bool m_dark = false;
    bool m_contrast = false;
    QString m_family;
    mutable QCache<QString, QImage> m_pictures;
};

/// A square picture, `side` wide before `pixelRatio`, of what `draw` paints round its centre.
QImage drawCentred(int side, double pixelRatio, const std::function<void(QPainter &)> &draw);

} // namespace atelier
