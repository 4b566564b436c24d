#include "app/lesson/RotationExperiment.h"

namespace atelier {

Cell RotationExperiment::destination(Cell cell, int size) const
{
    const std::array values{cell.row, cell.column, size - 1 - cell.row, size - 1 - cell.column};
    return {values[m_row], values[m_column]};
}

RotationExperiment::Effect RotationExperiment::effect() const
{
    const auto usesX = [](Index index) { return index == X || index == LastMinusX; };
    if (usesX(m_row) == usesX(m_column))
        return Collision;
    // Where [0][1] goes tells the eight symmetries of a square apart.
    Cell probe{0, 1};
    const Cell reached = destination(probe, Board::defaultSize);
    for (const Effect turn : {Same, Clockwise, HalfTurn, Anticlockwise}) {
        if (probe == reached)
            return turn;
        probe = turned(probe, Board::defaultSize);
    }
    return usesX(m_row) ? Mirror : DiagonalMirror;
}

void RotationExperiment::run(BoardModel *model, const QString &board, int row, int column)
{
    if (!model || !model->showText(board).isEmpty())
        return;
    m_row = static_cast<Index>(std::clamp<int>(row, X, LastMinusY));
    m_column = static_cast<Index>(std::clamp<int>(column, X, LastMinusY));
    const int size = model->size();
    m_destinations.clear();
    for (int cell = 0; cell < size * size; ++cell)
        m_destinations << model->board().indexOf(destination({cell / size, cell % size}, size));

    Frame before{.board = model->board()};
    Frame after{.board = Board(size)};
    before.places.fill(-1);
    for (int cell = 0; cell < size * size; ++cell) {
        const int target = m_destinations[cell];
        // The last cell copied to a place is the one that stays there.
        if (m_destinations.lastIndexOf(target) != cell || before.board.cells()[cell] == 0)
            continue;
        after.board.cells()[target] = before.board.cells()[cell];
        before.places[cell] = static_cast<std::int8_t>(cell);
        after.places[cell] = static_cast<std::int8_t>(target);
    }
    model->travel(before, after);
    emit changed();
}

} // namespace atelier
