#pragma once

#include <QColor>

namespace atelier::workshop {

/// What the pupil chooses for an exported game.
struct GameLook {
    static constexpr int longestTitle = 80;

    QString title = "2048";
    QColor page{0xFAF6EF};
    QColor board{0xB5A494};
};

} // namespace atelier::workshop
