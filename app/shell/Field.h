#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Declares a member of a value type, and the property by which QML reads it. An initialiser may follow.
#define QML_FIELD(Type, name)                                                                                          \
    Q_PROPERTY(Type name MEMBER name)                                                                                  \
    Type name
/// The same for a member of an object, which QML may set, and which then emits `changed`.
#define QML_PROPERTY(Type, name)                                                                                       \
    Q_PROPERTY(Type name MEMBER name NOTIFY changed)                                                                   \
    Type name
/// The same for a private member, `m_name`.
#define QML_INPUT(Type, name)                                                                                          \
    Q_PROPERTY(Type name MEMBER m_##name NOTIFY changed)                                                               \
    Type m_##name
