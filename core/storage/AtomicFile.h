#pragma once

#include <QCoreApplication>

namespace atelier {

class AtomicFile {
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    /// Replaces the file wholly or not at all. Throws an InputError that names the path and the cause.
    static void write(const QString &path, const QByteArray &content);
};

} // namespace atelier
