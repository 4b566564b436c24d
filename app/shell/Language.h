#pragma once

#include <QObject>

namespace atelier::language {

/// Switches the whole program to "fr" or "en". Anything else means the system's language, else English.
void use(const QString &code);

/// "fr" or "en". `QLocale()` follows it too.
QString current();

/// Tells objects that hold translated text to say it again.
class Notifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

Notifier *notifier();

} // namespace atelier::language
