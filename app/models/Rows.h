#pragma once

#include "core/rules/Board.h"

#include <QList>

namespace atelier {

/// Row after row, in one list, for QML, whose numbers are doubles.
inline QList<double> toNumbers(const std::vector<Row> &rows)
{
    QList<double> list;
    for (const Row &row : rows)
        list += QList<double>(row.begin(), row.end());
    return list;
}

} // namespace atelier
