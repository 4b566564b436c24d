#pragma once

#include "core/rules/Move.h"

#include <algorithm>
#include <functional>

namespace atelier {

// The right steps as functions of a row, from which wrong algorithms are put together.

inline Row shifted(Row row)
{
    shiftZeros(row);
    return row;
}

inline Row added(Row row)
{
    addNeighbours(row);
    return row;
}

inline Row slid(Row row)
{
    slideRow(row);
    return row;
}

inline Row reversed(Row row)
{
    std::ranges::reverse(row);
    return row;
}

using RowStep = std::function<Row(Row)>;

inline RowStep inOrder(std::vector<RowStep> steps)
{
    return [steps = std::move(steps)](Row row) {
        // A step that returns nothing leaves nothing for the next.
        for (const RowStep &step : steps)
            row = row.empty() ? row : step(std::move(row));
        return row;
    };
}

} // namespace atelier
