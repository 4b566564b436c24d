#include "app/games/MoveView.h"

#include "app/coach/CoachText.h"
#include "app/coach/ReasonText.h"
#include "app/models/Rows.h"

namespace atelier {
namespace {

MoveOutcome outcomeOf(Board board, Direction direction)
{
    moveTiles(board, direction);
    return {QmlDirection::of(direction), CoachText::word(direction), toNumbers(board.rows()), {}};
}

QList<int> &cellsFor(coach::ReasonKind kind, MoveView &view)
{
    using Kind = coach::ReasonKind;
    if (kind == Kind::MissesCorner || kind == Kind::MissesMerge || kind == Kind::MissesPair)
        return view.better.marked;
    return kind == Kind::LeavesCorner ? view.marked : view.played.marked;
}

} // namespace

MoveView MoveView::of(const History &history, int position, const coach::MoveReview *review)
{
    const Board board = history.stateAt(position).board;
    MoveView view;
    view.position = position;
    view.before = toNumbers(board.rows());
    view.played = outcomeOf(board, history.moves().at(position));
    if (!review)
        return view;
    view.grade = QmlGrade::Value(review->grade);
    view.gradeName = CoachText::word(review->grade);
    view.forced = review->forced;
    view.outlook = review->outlook;
    view.reasons = ReasonText::sentences(review->reasons);
    if (review->best != review->played)
        view.better = outcomeOf(board, review->best);
    for (const coach::Reason &reason : review->reasons) {
        // Each board points at one thing only, for its weightiest reason.
        if (QList<int> &cells = cellsFor(reason.kind, view); cells.isEmpty()) {
            for (const Cell cell : reason.cells)
                cells << board.indexOf(cell);
        }
    }
    return view;
}

} // namespace atelier
