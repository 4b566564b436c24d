#pragma once

#include "core/workshop/Child.h"
#include "core/workshop/Report.h"

#include <functional>

namespace atelier::workshop {

/// The files that some paths stand for.
struct Handins {
    Q_DECLARE_TR_FUNCTIONS(Handins)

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

    static Handins find(const QStringList &paths);
};

/// Judges the files on several cores. `deliver` is called on this thread, in the order of `files`.
void markFiles(const QStringList &files, Host host, const std::function<void(const Report &)> &deliver);

} // namespace atelier::workshop
