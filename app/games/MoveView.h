#pragma once

#include "app/shell/Enums.h"
#include "app/shell/Field.h"
#include "core/coach/Review.h"

namespace atelier {

/// One of the two moves that a review compares.
class MoveOutcome {
    Q_GADGET
    QML_VALUE_TYPE(moveOutcome)

public:
    QML_FIELD(atelier::QmlDirection::Value, direction) = QmlDirection::None;
    QML_FIELD(QString, word);
    /// Once the tiles have slid, before the new one comes.
    QML_FIELD(QList<double>, tiles);
    /// The cells that the reasons are about.
    QML_FIELD(QList<int>, marked);

    bool operator==(const MoveOutcome &) const = default;
};

/// A move of a game, and what the coach thinks of it.
class MoveView {
    Q_GADGET
    QML_VALUE_TYPE(moveView)

public:
    /// How many moves came before it.
    QML_FIELD(int, position) = 0;
    /// None until the coach has come to it.
    QML_FIELD(atelier::QmlGrade::Value, grade) = QmlGrade::None;
    QML_FIELD(QString, gradeName);
    QML_FIELD(bool, forced) = false;
    QML_FIELD(QList<double>, before);
    /// The cells of `before` that the reasons are about.
    QML_FIELD(QList<int>, marked);
    QML_FIELD(atelier::MoveOutcome, played);
    /// Its direction is None if no move was better.
    QML_FIELD(atelier::MoveOutcome, better);
    QML_FIELD(QStringList, reasons);
    QML_FIELD(double, outlook) = 0;

    /// `review` may be null.
    static MoveView of(const History &history, int position, const coach::MoveReview *review);
    bool operator==(const MoveView &) const = default;
};

} // namespace atelier
