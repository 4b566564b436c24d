#pragma once

#include "app/teaching/MoveStepper.h"

namespace atelier {

/// Writes worksheets and pictures. Each function returns an error message, or nothing.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString saveWorksheet(const QString &path, double seed, int count, int level, bool answers);
    Q_INVOKABLE static QString savePicture(const QString &path, atelier::MoveStepper *stepper);
};

} // namespace atelier
