#pragma once

#include "core/rules/Board.h"

#include <QJsonArray>

#include <optional>

namespace atelier {

QJsonArray toJson(const Row &row);
QJsonArray toJson(const Board &board);

/// Nothing unless `value` is a square of a valid size whose cells are 0 or tiles.
std::optional<Board> boardFromJson(const QJsonValue &value);

} // namespace atelier
