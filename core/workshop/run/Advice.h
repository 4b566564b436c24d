#pragma once

#include "core/workshop/run/Fault.h"

namespace atelier::workshop {

// An engine's error, in words that a pupil can act on.

QString syntaxAdvice(const Fault &fault);
QString exceptionAdvice(const Fault &fault);

} // namespace atelier::workshop
