#pragma once

// Qt has this encoding only where it is built with ICU, so the system's converter is used.

#include <QString>

#include <optional>

namespace atelier::system {

/// The five bytes that stand for no character (81, 8D, 8F, 90 and 9D) become U+FFFD.
QString fromWindows1252(const QByteArray &bytes);

/// Nothing if the text holds a character that the encoding lacks.
std::optional<QByteArray> toWindows1252(const QString &text);

} // namespace atelier::system
