#pragma once

#include <QByteArray>

#include <cstdio>

namespace atelier::system {

bool isTerminal(std::FILE *stream);

/// With no translation of line ends. A terminal is given UTF-8.
void writeUnchanged(std::FILE *stream, const QByteArray &bytes);

QByteArray readUnchanged(std::FILE *stream, qsizetype mostBytes);

} // namespace atelier::system
