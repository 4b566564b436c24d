#pragma once

#include <QJsonDocument>

namespace atelier::cli {

/// One line on standard output, in UTF-8.
void print(const QString &line);
void printJson(const QJsonDocument &document);
/// One line on standard error, after the program's name.
void printError(const QString &message);
/// Throws an InputError if what was printed could not be written, as on a full disk.
void finishOutput();

} // namespace atelier::cli
