#pragma once

#include "app/models/BoardModel.h"

namespace atelier {

/// What `resultat[row][column] = grille[x][y]` does, for each of the indices that a pupil may write.
class RotationExperiment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Index row MEMBER m_row NOTIFY changed)
    Q_PROPERTY(Index column MEMBER m_column NOTIFY changed)
    Q_PROPERTY(Effect effect READ effect NOTIFY changed)
    /// For each cell, the cell that it is copied to.
    Q_PROPERTY(QList<int> destinations MEMBER m_destinations NOTIFY changed)

public:
    enum Index { X, Y, LastMinusX, LastMinusY };
    Q_ENUM(Index)
    /// The first four are that many quarter turns.
    enum Effect { Same, Clockwise, HalfTurn, Anticlockwise, Mirror, DiagonalMirror, Collision };
    Q_ENUM(Effect)

    Effect effect() const;
    /// Shows the tiles of `board` going to their new cells. A tile that is overwritten vanishes.
    Q_INVOKABLE void run(atelier::BoardModel *model, const QString &board, int row, int column);

signals:
    void changed();

private:
    Cell destination(Cell cell, int size) const;

    Index m_row = X;
    Index m_column = Y;
    QList<int> m_destinations;
};

} // namespace atelier
