#pragma once

#include <QObject>

namespace atelier::language {

/// Switches the whole program to "fr" or "en". Anything else means the system's language, else English.
void use(const QString &code);

/// "fr" or "en". `QLocale()` follows it too.
QString current();

class Notifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

Notifier *notifier();

/// Has `holder` say its translated text again after each change of language. `sayAgain` is a signal or any function.
template <typename Holder, typename Function>
void onChange(Holder *holder, Function sayAgain)
{
    QObject::connect(notifier(), &Notifier::changed, holder, std::move(sayAgain));
}

} // namespace atelier::language
