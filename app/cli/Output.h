#pragma once

#include <QJsonDocument>

namespace atelier::cli {

/// Whoever read the output has stopped, as `head` does. That needs no message.
struct ReaderGone {};

/// One line on standard output, in UTF-8.
void print(const QString &line);
/// Exactly these bytes, line ends included.
void printBytes(const QByteArray &bytes);
void printJson(const QJsonDocument &document, const QByteArray &suffix = {});
/// One line on standard error, after the program's name.
void printError(const QString &message);
/// Throws an InputError if what was printed could not be written, as on a full disk, or ReaderGone.
void flushOutput();

} // namespace atelier::cli
