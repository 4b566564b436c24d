#pragma once

#include <QString>

namespace atelier {

/// Reads a text file as people save it: UTF-8, UTF-16 or UTF-32 with or without a byte order mark (UTF-32 only with
/// one), or else Windows-1252. Every line end becomes "\n".
QString decodeText(const QByteArray &bytes);

} // namespace atelier
