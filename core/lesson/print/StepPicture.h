#pragma once

#include "core/rules/Trace.h"

#include <QImage>

namespace atelier {

/// Every step of a move on one 16:9 slide.
QImage stepPicture(const Trace &trace);

} // namespace atelier
