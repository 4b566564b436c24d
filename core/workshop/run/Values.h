#pragma once

#include "core/workshop/run/Case.h"

namespace atelier::workshop {

// Pupils' values, as the child sends them.

/// A value of the pupil's as it would be typed, such as [2, 0, "0"].
QString asText(const QJsonValue &value);

/// Whether `value` is four numbers.
bool isRow(const QJsonValue &value);

/// The grid, if `value` is four rows of four numbers, whichever they are.
std::optional<Board> numbersOf(const QJsonValue &value);

} // namespace atelier::workshop
