#pragma once

#include "core/rules/Board.h"

#include <QVariantList>

namespace atelier {

/// Tiles for QML, whose numbers are doubles.
inline QVariantList toVariants(std::span<const Tile> tiles)
{
    QVariantList list;
    for (const Tile tile : tiles)
        list << static_cast<double>(tile);
    return list;
}

inline QList<double> toNumbers(const std::vector<Row> &rows)
{
    QList<double> list;
    for (const Row &row : rows)
        list += QList<double>(row.begin(), row.end());
    return list;
}

/// Row after row, in one list.
inline QVariantList toVariants(const std::vector<Row> &rows)
{
    QVariantList list;
    for (const Row &row : rows)
        list += toVariants(row);
    return list;
}

} // namespace atelier
