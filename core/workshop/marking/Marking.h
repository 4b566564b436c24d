#pragma once

#include "core/workshop/handins/HandIn.h"
#include "core/workshop/judge/Report.h"
#include "core/workshop/run/Child.h"

#include <functional>

namespace atelier::workshop {

struct MarkedHandIn {
    HandIn handIn;
    Report report;
};

/// Reads and judges the files on several cores. `deliver` is called on this thread, in the order of `files`.
void markFiles(const QStringList &files, const Host &host, const std::function<void(const MarkedHandIn &)> &deliver);

} // namespace atelier::workshop
