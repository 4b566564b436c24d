#include "core/rules/Board.h"

#include <algorithm>
#include <stdexcept>

namespace atelier {

Board::Board(int size) : m_size(size)
{
    if (size < minSize || size > maxSize)
        throw std::invalid_argument("board size out of range");
}

Board Board::fromRows(const std::vector<Row> &rows)
{
    Board board(static_cast<int>(rows.size()));
    for (int index = 0; index < board.size(); ++index) {
        if (rows[index].size() != rows.size())
            throw std::invalid_argument("board is not square");
        std::ranges::copy(rows[index], board.row(index).begin());
    }
    return board;
}

Row Board::rowCopy(int index) const
{
    const auto tiles = cells().subspan(index * m_size, m_size);
    return {tiles.begin(), tiles.end()};
}

std::vector<Row> Board::rows() const
{
    std::vector<Row> result;
    result.reserve(m_size);
    for (int index = 0; index < m_size; ++index)
        result.push_back(rowCopy(index));
    return result;
}

Tile Board::largest() const
{
    return std::max<Tile>(2, std::ranges::max(cells()));
}

int Board::emptyCount() const
{
    return static_cast<int>(std::ranges::count(cells(), Tile{0}));
}

} // namespace atelier
