#pragma once

#include <QString>

#include <stdexcept>

namespace atelier {

/// Something that the user gave cannot be used. The message is translated and names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `action`, and returns the message of the InputError that it throws, or nothing.
template <class Action>
QString problemOf(const Action &action)
{
    try {
        action();
        return {};
    } catch (const InputError &error) {
        return error.message();
    }
}

} // namespace atelier
