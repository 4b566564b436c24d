#pragma once

#include "core/rules/Board.h"
#include "core/rules/Direction.h"
#include "core/workshop/Function.h"

#include <QJsonObject>

namespace atelier::workshop {

inline constexpr int side = Board::defaultSize;

/// One input of a function.
struct Case {
    /// Empty for a grid function.
    Row row{};
    Board board{};
    std::optional<Direction> direction{};
    std::optional<int> seed{};

    /// As the child takes it.
    QJsonObject request() const;
    /// As reports give it: the row, the grid, or {"board", "direction"}.
    QJsonValue input() const;
};

/// Every input that `function` is tested on, the simplest first.
const std::vector<Case> &casesOf(Function function);

/// The lesson's worked example.
Case exampleOf(Function function);

/// The right result. For a function that draws at random, one of the right results.
QJsonValue expectedOf(Function function, const Case &given);

} // namespace atelier::workshop
