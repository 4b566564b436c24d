#pragma once

#include "core/rules/Trace.h"

#include <QColor>

namespace atelier {

/// From 128 up, light and dark tiles alternate, so that they stay apart without relying on hue.
QColor tileColour(Tile tile, bool onDark);
/// Each kind of step keeps its colour on the board, in the panel and on paper.
QColor stepColour(StepKind kind, bool onDark);
/// `dark` or white, whichever reads better on `background`.
QColor inkOn(const QColor &background, const QColor &dark);
/// The contrast ratio of WCAG 2, from 1 to 21.
double contrast(const QColor &first, const QColor &second);

} // namespace atelier
