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

} // namespace atelier
