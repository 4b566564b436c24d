#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace atelier {

/// The number on a tile, or 0 for an empty cell. 64 bits, so that no game overflows.
using Tile = std::uint64_t;
using Score = std::uint64_t;
using Row = std::vector<Tile>;

struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell &) const = default;
};

/// The lesson's `grille`: a square of tiles, row first.
class Board {
public:
    static constexpr int minSize = 3;
    static constexpr int maxSize = 8;
    static constexpr int defaultSize = 4;
    static constexpr int maxCells = maxSize * maxSize;

    Board() = default;
    explicit Board(int size);
    /// `rows` must be a square of a valid size.
    static Board fromRows(const std::vector<Row> &rows);

    int size() const { return m_size; }
    int cellCount() const { return m_size * m_size; }
    int indexOf(Cell cell) const { return cell.row * m_size + cell.column; }

    Tile &at(int row, int column) { return m_cells[row * m_size + column]; }
    Tile at(int row, int column) const { return m_cells[row * m_size + column]; }
    std::span<Tile> cells() { return std::span(m_cells).first(cellCount()); }
    std::span<const Tile> cells() const { return std::span(m_cells).first(cellCount()); }
    std::span<Tile> row(int index) { return cells().subspan(index * m_size, m_size); }
    Row rowCopy(int index) const;
    std::vector<Row> rows() const;

    /// The lesson's `maximum`: never less than 2.
    Tile largest() const;
    int emptyCount() const;
    bool isEmpty() const { return emptyCount() == cellCount(); }

    bool operator==(const Board &) const = default;

private:
    int m_size = defaultSize;
    std::array<Tile, maxCells> m_cells{};
};

} // namespace atelier
