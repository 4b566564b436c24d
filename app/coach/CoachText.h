#pragma once

#include "core/coach/Review.h"

#include <QCoreApplication>

namespace atelier {

/// The coach's words, shared by the commands and the window.
struct CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    /// As in a table: "gauche" rather than "vers la gauche".
    static QString word(Direction direction);
    static QString word(coach::Grade grade);
    /// A probability such as "12.5%". Rounding never makes it look impossible or certain.
    static QString percent(double probability);
};

} // namespace atelier
