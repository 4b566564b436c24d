#pragma once

// A mistake is named only when the function behaves, on every one of its cases, like a model that makes that mistake,
// or when the mistake is itself something observed. The code's text plays no part. Each function returns null
// rather than a guess.

#include "core/workshop/Evidence.h"

namespace atelier::workshop::diagnosis {

const Mistake *ofShift(const Evidence &evidence);
const Mistake *ofAdd(const Evidence &evidence);
const Mistake *ofRotate(const Evidence &evidence);
const Mistake *ofMove(const Evidence &evidence);
const Mistake *ofMaximum(const Evidence &evidence);
const Mistake *ofEnd(const Evidence &evidence);
const Mistake *ofPlace(const Evidence &evidence);
const Mistake *ofStart(const Evidence &evidence, bool hasLocalGrid);

extern const Mistake returnsNothing;
extern const Mistake sharedRows;
// These two show only in a whole move, and are found by experiment.
extern const Mistake dropsResult;
extern const Mistake sharedVariable;

bool neverReturns(const Evidence &evidence);
/// Whether every fault is the use of index 4 in a list of four, and there is one.
bool stopsAtIndexFour(const Evidence &evidence);

} // namespace atelier::workshop::diagnosis
