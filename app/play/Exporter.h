#pragma once

#include "app/teaching/MoveStepper.h"

namespace atelier {

/// Writes pictures. It returns an error message, or nothing.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString savePicture(const QString &path, atelier::MoveStepper *stepper);
};

} // namespace atelier
