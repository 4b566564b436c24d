#pragma once

#include "core/coach/Coach.h"

#include <QCoreApplication>

namespace atelier {

/// The coach's words, shared by the commands and the window.
struct CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    /// A sentence that says why the coach does not serve this board; empty if it does.
    static QString whyOff(const Board &board);
    /// A probability such as "12.5%". Rounding never makes it look impossible or certain.
    static QString percent(double probability);
};

} // namespace atelier
