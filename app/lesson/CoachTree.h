#pragma once

#include "app/models/GameModel.h"
#include "app/shell/Field.h"

namespace atelier {

struct CoachBranch {
    Q_GADGET
    QML_VALUE_TYPE(coachBranch)

public:
    QML_FIELD(bool, moves) = false;
    QML_FIELD(bool, best) = false;
    QML_FIELD(double, average) = 0;
    /// After the move, before its new tile.
    QML_FIELD(QString, board);
    /// The empty cells, and the mark of each if a 2 or a 4 comes there.
    QML_FIELD(QList<int>, cells);
    QML_FIELD(QList<int>, withTwo);
    QML_FIELD(QList<int>, withFour);

    bool operator==(const CoachBranch &) const = default;
};

/// A game, with one level of the coach's tree from its board.
class CoachTree : public atelier::GameModel {
    Q_OBJECT
    QML_ELEMENT
    /// One for each direction.
    Q_PROPERTY(QList<atelier::CoachBranch> branches READ branches NOTIFY changed)

public:
    QList<CoachBranch> branches() const;
};

} // namespace atelier
