#pragma once

// Reading users' files and folders, whatever bytes their names are made of. Paths are as in core/system/Paths.h.

#include <QCoreApplication>

namespace atelier {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static bool exists(const QString &path);
    static bool isFolder(const QString &path);
    /// With links followed, to tell whether two paths lead to one place.
    static QString realPath(const QString &path);
    /// The path as it can be shown to a person.
    static QString displayed(QString path);
    /// In the order of a register: "Élève 2" comes before "Élève 10".
    static QStringList inOrder(QStringList names);

    // These throw an InputError that names the cause but not the path.
    /// Hidden ones too, in the order of a register.
    static QStringList namesIn(const QString &folder);
    static QByteArray read(const QString &path, qint64 mostBytes);
};

} // namespace atelier
