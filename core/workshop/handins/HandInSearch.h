#pragma once

#include <QCoreApplication>

namespace atelier::workshop {

/// The files that some paths stand for.
struct HandInSearch {
    Q_DECLARE_TR_FUNCTIONS(HandInSearch)

public:
    struct Skipped {
        QString path;
        QString reason;

        QString sentence() const;
    };

    /// A folder's own come in the order of a register, with those of its subfolders.
    QStringList files;
    /// Whatever else may be a pupil's work.
    QList<Skipped> skipped;
    /// A sentence for each path that gave no file.
    QStringList complaints;

    static HandInSearch find(const QStringList &paths);
};

} // namespace atelier::workshop
