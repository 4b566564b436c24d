#pragma once

#include "core/storage/InputError.h"

#include <QCoreApplication>

#include <system_error>

namespace atelier {

class WriteError : public InputError {
public:
    WriteError(const QString &message, std::error_code cause) : InputError(message), m_cause(cause) {}

    std::error_code cause() const { return m_cause; }

private:
    std::error_code m_cause;
};

class AtomicFile {
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    /// Replaces the file wholly or not at all. Throws a WriteError that names the path and the cause.
    static void write(const QString &path, const QByteArray &content);
    /// The cause in the user's words, to follow a colon.
    static QString describe(std::error_code cause);
};

} // namespace atelier
