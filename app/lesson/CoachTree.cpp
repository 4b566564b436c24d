#include "app/lesson/CoachTree.h"

#include "core/coach/Tree.h"
#include "core/storage/BoardText.h"

namespace atelier {

QList<CoachBranch> CoachTree::branches() const
{
    const coach::Tree tree = coach::oneLevel(board(), Odds::Lesson);
    QList<CoachBranch> list(allDirections.size());
    for (const Direction direction : allDirections) {
        const auto &branch = tree.branches[quarterTurns(direction)];
        if (!branch)
            continue;
        CoachBranch &shown = list[quarterTurns(direction)];
        shown.moves = true;
        shown.best = tree.best == direction;
        shown.average = branch->average;
        shown.board = BoardText::format(branch->slid);
        for (size_t two = 0; two + 1 < branch->outcomes.size(); two += 2) {
            shown.cells << branch->slid.indexOf(branch->outcomes[two].spawn.cell);
            shown.withTwo << branch->outcomes[two].value;
            shown.withFour << branch->outcomes[two + 1].value;
        }
    }
    return list;
}

} // namespace atelier
