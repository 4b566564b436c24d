#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Declares a member of a value type, and the property by which QML reads it. An initialiser may follow.
#define QML_FIELD(Type, name)                                                                                          \
    Q_PROPERTY(Type name MEMBER name)                                                                                  \
    Type name
