#include "core/rules/Move.h"
#include "core/storage/BoardJson.h"
#include "core/workshop/tasks/CaseMaking.h"
#include "core/workshop/tasks/CommonChecks.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

std::vector<Case> makeCases()
{
    Boards boards;
    addEachCell(boards, {}, 2);
    addEachPair(boards, {}, 2, 2);
    for (const Row &pattern : {Row{2, 4, 0, 0}, Row{2, 2, 2, 0}, Row{2, 2, 4, 0}, Row{2, 2, 2, 2}}) {
        for (int line = 0; line < side; ++line) {
            Board board;
            std::ranges::copy(pattern, board.row(line).begin());
            boards.insert(boards.end(), {board, rotated(board)});
        }
    }
    boards.insert(boards.end(), {chequerboard(2, 4), exampleBoard()});
    addRandom(boards, 30, 3, 3);
    addRandom(boards, 6, 3, 0);
    std::vector<Case> all;
    for (const Board &board : simplestFirst(boards)) {
        for (const Direction direction : allDirections)
            all.push_back({{}, board, direction});
    }
    return all;
}

const std::vector<Case> &cases()
{
    static const std::vector<Case> all = makeCases();
    return all;
}

QJsonValue expected(const Case &given)
{
    Board board = given.board;
    moveTiles(board, given.direction.value_or(Direction::Left));
    return toJson(board);
}

const Mistake *diagnose(const Evidence &evidence)
{
    return findAlgorithm(evidence, wrongMoves(), [](const auto &run, const Case &given) {
        return toJson(run(given.board, given.direction.value_or(Direction::Left)));
    });
}

} // namespace

Task describeMoveTask()
{
    return {
        .name = "deplace_tuiles",
        .parameter = "direction",
        .outcome = Task::Outcome::ChangedGrid,
        .assignsGrid = true,
        .isPartOfMove = true,
        .texts = {.goal = QT_TRANSLATE_NOOP("Task", "Make a whole move on grille, with no new tile. The direction is 0 "
                                                    "for left, 1 for down, 2 for right and 3 for up."),
                  .question = QT_TRANSLATE_NOOP(
                      "Task", "You can already move a row to the left. How can every move become a move to the left?"),
                  .idea = QT_TRANSLATE_NOOP(
                      "Task",
                      "The turns before and after the rows add up to a full turn. Keep what each function returns."),
                  .tools = {{CodeLanguage::JavaScript,
                             QT_TRANSLATE_NOOP("Task", "A counter declared with let belongs to its loop. Undeclared, "
                                                       "it is shared with the functions that you call.")},
                            {CodeLanguage::Python,
                             QT_TRANSLATE_NOOP(
                                 "Task", "A function that gives grille a new value must first declare it global.")}},
                  .wrongResult = QT_TRANSLATE_NOOP("Task", "The grid is not the one expected.")},
        .example = {{}, exampleBoard(), Direction::Left},
        .cases = cases,
        .expected = expected,
        .diagnose = diagnose,
    };
}

} // namespace atelier::workshop
