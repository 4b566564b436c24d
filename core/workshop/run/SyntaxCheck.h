#pragma once

#include "core/workshop/run/Child.h"

namespace atelier::workshop {

/// The first syntax error, if a child can be started to look for it. The text is parsed and never run.
std::optional<Fault> findSyntaxError(const Source &source, const Host &host);

} // namespace atelier::workshop
