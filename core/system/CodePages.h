#pragma once

// The encodings that Qt lacks where it is built without ICU, by their names in lower case.

#include <QString>

namespace atelier::system {

/// Null if the system does not know the encoding.
QString fromCodePage(const QByteArray &bytes, const QByteArray &encoding);

/// Empty if the system does not know the encoding. A character that it lacks becomes another.
QByteArray toCodePage(const QString &text, const QByteArray &encoding);

} // namespace atelier::system
