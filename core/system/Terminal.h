#pragma once

#include <QByteArray>

#include <cstdio>

namespace atelier::system {

bool isTerminal(std::FILE *stream);

/// With no translation of line ends.
void writeUnchanged(std::FILE *stream, const QByteArray &bytes);

} // namespace atelier::system
