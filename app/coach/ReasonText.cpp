#include "app/coach/ReasonText.h"

#include "app/coach/CoachText.h"

namespace atelier {

using coach::Reason;
using coach::ReasonKind;

QString ReasonText::way(Direction direction)
{
    return std::array{tr("left"), tr("down"), tr("right"), tr("up")}[quarterTurns(direction)];
}

QString ReasonText::place(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString ReasonText::often(coach::Fraction chance)
{
    if (chance.times == 1)
        return tr("1 time in %1").arg(chance.outOf);
    return tr("%1 times in %2").arg(chance.times).arg(chance.outOf);
}

QString ReasonText::endsGame(const Reason &reason)
{
    if (reason.tile == 0)
        return tr("Moving %1 ends the game, whichever tile comes.").arg(way(reason.worse));
    return tr("After moving %1, a %2 in %3 ends the game: that happens %4.")
        .arg(way(reason.worse), QString::number(reason.tile), place(reason.cells.at(0)), often(reason.chance));
}

QString ReasonText::mayForceOut(const Reason &reason)
{
    const QString tile = QString::number(reason.tile);
    if (reason.chance.outOf == 1)
        return tr("After moving %1, you will have to pull the %2 out of its corner.").arg(way(reason.worse), tile);
    return tr("After moving %1, the new tile forces the %2 out of its corner %3.")
        .arg(way(reason.worse), tile, often(reason.chance));
}

QString ReasonText::sentence(const Reason &reason)
{
    const QString better = way(reason.better);
    const QString worse = way(reason.worse);
    const QString tile = QString::number(reason.tile);
    switch (reason.kind) {
    case ReasonKind::EndsGame:
        return endsGame(reason);
    case ReasonKind::Riskier:
        return tr("The risk of losing within %1 moves is %2 if you move %3, against %4 if you move %5.")
            .arg(QString::number(coach::riskMoves), CoachText::percent(reason.probability), worse,
                 CoachText::percent(reason.betterProbability), better);
    case ReasonKind::LeavesCorner:
        return tr("Moving %1 pulls the %2 out of its corner.").arg(worse, tile);
    case ReasonKind::MayForceOutOfCorner:
        return mayForceOut(reason);
    case ReasonKind::MissesCorner:
        return tr("Moving %1 puts the %2 in a corner; moving %3 does not.").arg(better, tile, worse);
    case ReasonKind::LeavesEdge:
        return tr("Moving %1 pulls the %2 away from the edge, into the way of the other tiles.").arg(worse, tile);
    case ReasonKind::MissesMerge:
        return tr("Moving %1 merges two %2s; moving %3 misses that.").arg(better, tile, worse);
    case ReasonKind::BreaksRow:
        return tr("Moving %1 breaks the order of row %2.").arg(worse).arg(reason.cells.at(0).row + 1);
    case ReasonKind::BreaksColumn:
        return tr("Moving %1 breaks the order of column %2.").arg(worse).arg(reason.cells.at(0).column + 1);
    case ReasonKind::MissesPair:
        return tr("Moving %1 leaves two %2s next to each other, ready to merge; moving %3 does not.")
            .arg(better, tile, worse);
    case ReasonKind::ShutsIn:
        return tr("Moving %1 shuts a %2 in among much larger tiles, in %3.")
            .arg(worse, tile, place(reason.cells.at(0)));
    case ReasonKind::FewerEmptyCells:
        return tr("Moving %1 leaves %2 empty cells; moving %3 leaves only %4.")
            .arg(better, QString::number(reason.betterCount), worse, QString::number(reason.count));
    case ReasonKind::AsRisky:
        return tr("Whether you move %1 or %2, the risk that the next tile ends the game is %3.")
            .arg(better, worse, CoachText::percent(reason.probability));
    case ReasonKind::WorseLater:
        return tr("Looking up to %1 moves ahead, moving %2 leads to safer boards than moving %3.")
            .arg(QString::number(reason.count), better, worse);
    case ReasonKind::OnlyMove:
        return tr("It is the only move that moves anything.");
    case ReasonKind::AsGood:
        return tr("Moving %1 is just as good.").arg(worse);
    }
    return {};
}

QStringList ReasonText::sentences(const std::vector<Reason> &reasons)
{
    QStringList list;
    for (const Reason &reason : reasons)
        list << sentence(reason);
    return list;
}

} // namespace atelier
