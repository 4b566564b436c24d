#pragma once

#include <QString>

namespace atelier::language {

/// Switches the whole program to "fr" or "en". Anything else means the system's language, else English.
void use(const QString &code);

/// "fr" or "en". `QLocale()` follows it too.
QString current();

} // namespace atelier::language
