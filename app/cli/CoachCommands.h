#pragma once

#include "app/cli/Arguments.h"
#include "core/coach/Reasons.h"

#include <QJsonArray>

namespace atelier::cli {

/// What `hint`, `autoplay` and `review` share.
struct CoachCommands {
    Q_DECLARE_TR_FUNCTIONS(CoachCommands)

public:
    static Option levelOption();
    /// Strong unless `--level` says otherwise.
    static coach::Level level(const Arguments &arguments);
    static QJsonArray asJson(const std::vector<coach::Reason> &reasons);
    /// Writes over the previous one on standard error, if that is a terminal. An empty text wipes it.
    static void showProgress(const QString &text);
    /// Prints rows of equal length, each column aligned on the right.
    static void printColumns(const QList<QStringList> &rows);
};

} // namespace atelier::cli
