#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// Places a tile on an empty 4×4 board again and again. The results are shares, from 0 to 1.
class DrawExperiment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<double> cells MEMBER cells NOTIFY drawn)
    Q_PROPERTY(QList<double> rows MEMBER rows NOTIFY drawn)
    Q_PROPERTY(double fours MEMBER fours NOTIFY drawn)

public:
    /// The lesson's `toFixed(0)` rounds to the nearest, and so halves the chances of both ends. The game draws fairly.
    enum Method { Rounded, Fair };
    Q_ENUM(Method)

    Q_INVOKABLE void run(Method method, double seed, int draws);

    QList<double> cells;
    QList<double> rows;
    double fours = 0;

signals:
    void drawn();
};

} // namespace atelier
