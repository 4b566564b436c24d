#include "core/rules/Game.h"
#include "core/storage/BoardJson.h"
#include "core/workshop/tasks/CaseMaking.h"
#include "core/workshop/tasks/CommonChecks.h"

#include <algorithm>

namespace atelier::workshop {
namespace {

constexpr Mistake localGrid{"local-grid",
                            QT_TRANSLATE_NOOP("Mistake", "The function has a local variable named grille, so the "
                                                         "game’s grid keeps its old tiles.")};

Boards makeBoards()
{
    // Enough that two tiles drawn with no care for each other meet.
    constexpr int restarts = 250;
    Boards boards(restarts, chequerboard(8, 16));
    boards.insert(boards.end(), {Board(), exampleBoard()});
    return boards;
}

const std::vector<Case> &cases()
{
    static const std::vector<Case> all = drawCases(makeBoards());
    return all;
}

QJsonValue expected(const Case &given)
{
    return toJson(startGame({.seed = static_cast<Seed>(Random(given.seed.value_or(0)).next())}).board);
}

const Mistake *diagnose(const Evidence &evidence)
{
    if (alwaysSharesRows(evidence))
        return &sharedRows;
    const auto keepsFullBoard = [&](int index) {
        const Board &before = evidence.given(index).board;
        return before.emptyCount() > 0 || evidence.result(index).grid == toJson(before);
    };
    return evidence.hasLocalGrid() && evidence.always(keepsFullBoard) ? &localGrid : nullptr;
}

Verdict review(const Evidence &evidence)
{
    const auto cells = [&](int index) {
        Board board = numbersOf(evidence.got(index)).value_or(Board());
        std::ranges::replace(board.cells(), Tile{4}, Tile{2});
        return board;
    };
    if (!evidence.always([&](int index) { return cells(index) == cells(0); }))
        return evidence.success();
    return evidence.failure(0, QT_TRANSLATE_NOOP("Task", "Every new game starts with its tiles in the same cells."));
}

} // namespace

Task describeStartTask()
{
    return {
        .name = "commence_jeu",
        .outcome = Task::Outcome::ChangedGrid,
        .assignsGrid = true,
        .makesRows = true,
        .texts =
            {.goal = QT_TRANSLATE_NOOP("Task", "Start a new game: empty grille, then place two tiles."),
             .question =
                 QT_TRANSLATE_NOOP("Task", "Which of the functions that you have written does half of this work?"),
             .idea = QT_TRANSLATE_NOOP(
                 "Task",
                 "It is the game’s own grid that must be emptied, and its four rows must stay four different lists."),
             .tools = {{CodeLanguage::JavaScript,
                        QT_TRANSLATE_NOOP(
                            "Task", "Inside a function, let and var make a new variable that hides the outer one.")},
                       {CodeLanguage::Python,
                        QT_TRANSLATE_NOOP("Task",
                                          "A function that gives grille a new value must first declare it global.")}},
             .wrongResult = QT_TRANSLATE_NOOP("Task", "The grid should hold exactly two tiles, each a 2 or a 4.")},
        .example = {.board = exampleBoard(), .seed = 1},
        .cases = cases,
        .expected = expected,
        .accepts = [](const Case &, const QJsonValue &got) { return gainsTiles({}, numbersOf(got), 2); },
        .review = review,
        .diagnose = diagnose,
    };
}

} // namespace atelier::workshop
