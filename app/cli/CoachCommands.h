#pragma once

#include "app/cli/Arguments.h"
#include "core/coach/Coach.h"

namespace atelier::cli {

/// What `hint` and `autoplay` share.
struct CoachCommands {
    Q_DECLARE_TR_FUNCTIONS(CoachCommands)

public:
    static Option levelOption();
    /// Strong unless `--level` says otherwise.
    static coach::Level level(const Arguments &arguments);
    /// Prints rows of equal length, each column aligned on the right.
    static void printColumns(const QList<QStringList> &rows);
};

} // namespace atelier::cli
