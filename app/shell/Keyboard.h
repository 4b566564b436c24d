#pragma once

#include "app/shell/Enums.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// What a key means on any layout: its character if that is one that we use, or else its place on the keyboard.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static atelier::QmlDirection::Value direction(int key, int modifiers, quint32 scanCode);
    /// From 0 to 9, or −1. The top row needs no Shift.
    Q_INVOKABLE static int digit(const QString &text, int modifiers, quint32 scanCode);

    /// Installed on a window, makes shortcuts work on layouts that lack their letter or digit.
    bool eventFilter(QObject *window, QEvent *event) override;
};

} // namespace atelier
