#include "core/storage/BoardJson.h"

#include <bit>

namespace atelier {

QJsonArray toJson(const Row &row)
{
    QJsonArray cells;
    for (const Tile tile : row)
        cells.append(static_cast<qint64>(tile));
    return cells;
}

QJsonArray toJson(const Board &board)
{
    QJsonArray rows;
    for (const Row &row : board.rows())
        rows.append(toJson(row));
    return rows;
}

std::optional<Board> boardFromJson(const QJsonValue &value)
{
    // Far beyond any game, and low enough that 64 such tiles add up exactly in a double.
    constexpr qint64 largest = qint64{1} << 46;
    const QJsonArray rows = value.toArray();
    if (rows.size() < Board::minSize || rows.size() > Board::maxSize)
        return std::nullopt;
    Board board(static_cast<int>(rows.size()));
    for (int row = 0; row < board.size(); ++row) {
        const QJsonArray cells = rows[row].toArray();
        if (cells.size() != rows.size())
            return std::nullopt;
        for (int column = 0; column < board.size(); ++column) {
            const qint64 tile = cells[column].toInteger(-1);
            if (tile != 0 && (tile < 2 || tile > largest || !std::has_single_bit(static_cast<Tile>(tile))))
                return std::nullopt;
            board.at(row, column) = static_cast<Tile>(tile);
        }
    }
    return board;
}

} // namespace atelier
