#pragma once

#include "core/rules/Trace.h"

#include <QVariantMap>

namespace atelier {

/// What is drawn over the board at one frame of a move. Cells are indices, row first.
///
/// - `kind`: the step's kind, or empty before the move; `heading`: where the player's direction now points
/// - `row`, `cursor`: the active row and the cell under `n`, or −1
/// - `pair`: two cells being compared, with `equal`; `marked`: cells to outline
/// - `zeros`: `{from, to, start, end}`, a zero's two columns and the part of its flight that this frame covers
/// - `sums`: `{column, term}`, real merges only
/// - `turning`: whether turns are the subject; `turned`: whether this frame is one; `pointed`: the cell being copied
QVariantMap overlayFor(const Trace &trace, int frameIndex, bool byLine);

} // namespace atelier
