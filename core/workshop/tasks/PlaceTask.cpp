#include "core/rules/Move.h"
#include "core/storage/BoardJson.h"
#include "core/workshop/tasks/CaseMaking.h"
#include "core/workshop/tasks/CommonChecks.h"

#include <algorithm>
#include <numeric>

namespace atelier::workshop {
namespace {

constexpr Mistake overwrites{"overwrites-a-tile",
                             QT_TRANSLATE_NOOP("Mistake", "The new tile can land on a tile and replace it.")};
constexpr Mistake triesOnce{"tries-once", QT_TRANSLATE_NOOP("Mistake", "When the cell drawn is taken, the function "
                                                                       "gives up and places nothing.")};
constexpr Mistake neverThree{"never-reaches-index-3",
                             QT_TRANSLATE_NOOP("Mistake", "The draw never reaches index 3: the last row or column "
                                                          "never gets a tile.")};
constexpr Mistake neverFour{"never-gives-a-4", QT_TRANSLATE_NOOP("Mistake", "The new tile is never a 4.")};

Boards makeBoards()
{
    // Enough that the rarest cell of the lesson's uneven draw is missed less than once in a million.
    constexpr int drawsOnEmptyBoard = 600;
    constexpr int drawsOnLastCell = 10;
    Boards boards(drawsOnEmptyBoard);
    // No 2 and no 4, so that an overwritten tile always shows.
    for (int draw = 0; draw < drawsOnLastCell; ++draw)
        addEachCell(boards, chequerboard(8, 16), 0);
    addRandom(boards, 40, 4, 5);
    std::erase_if(boards, [](const Board &board) { return board.emptyCount() == 0; });
    return boards;
}

const std::vector<Case> &cases()
{
    static const std::vector<Case> all = drawCases(makeBoards());
    return all;
}

QJsonValue expected(const Case &given)
{
    Board board = given.board;
    Random random(given.seed.value_or(0));
    placeRandomTile(board, random, Odds::Lesson);
    return toJson(board);
}

/// How many of the draws on an empty board put a tile in each cell.
std::array<int, cellCount> drawsByCell(const Evidence &evidence)
{
    std::array<int, side * side> draws{};
    for (int index = 0; index < evidence.count(); ++index) {
        const Board after =
            evidence.given(index).board.isEmpty() ? numbersOf(evidence.got(index)).value_or(Board()) : Board();
        for (int cell = 0; cell < after.cellCount(); ++cell)
            draws[cell] += after.cells()[cell] != 0 ? 1 : 0;
    }
    return draws;
}

/// How many cases gave a new tile of this value.
int drawsOf(const Evidence &evidence, Tile value)
{
    int draws = 0;
    for (int index = 0; index < evidence.count(); ++index) {
        const Board after = numbersOf(evidence.got(index)).value_or(Board());
        if (std::ranges::count(after.cells(), value) > std::ranges::count(evidence.given(index).board.cells(), value))
            ++draws;
    }
    return draws;
}

bool missesIndexThree(const Evidence &evidence)
{
    const auto draws = drawsByCell(evidence);
    return std::ranges::any_of(std::array{Cell{3, 3}, Cell{3, -1}, Cell{-1, 3}}, [&](Cell missed) {
        for (int cell = 0; cell < side * side; ++cell) {
            if ((draws[cell] == 0) != (cell / side == missed.row || cell % side == missed.column))
                return false;
        }
        return true;
    });
}

/// How many cells differ from the board given, or -1 if one of them is not a new 2 or 4.
int newTiles(const Evidence &evidence, int index)
{
    const std::optional<Board> after = numbersOf(evidence.got(index));
    int count = after ? 0 : -1;
    for (int cell = 0; after && cell < after->cellCount(); ++cell) {
        const Tile tile = after->cells()[cell];
        if (tile == evidence.given(index).board.cells()[cell])
            continue;
        if (tile != 2 && tile != 4)
            return -1;
        ++count;
    }
    return count;
}

const Mistake *diagnose(const Evidence &evidence)
{
    const auto isEmpty = [&](int index) { return evidence.given(index).board.isEmpty(); };
    if (evidence.ever([&](int index) { return isEmpty(index) && !evidence.isRightOn(index); }))
        return nullptr;
    if (missesIndexThree(evidence))
        return &neverThree;
    if (!evidence.firstFailure())
        return drawsOf(evidence, 4) == 0 && std::ranges::count(drawsByCell(evidence), 0) == 0 ? &neverFour : nullptr;
    // An overwritten 2 may have got a 2 again, so only the boards without one count.
    const auto placesOne = [&](int index) {
        return newTiles(evidence, index) == 1 || evidence.given(index).board.emptyCount() > 1;
    };
    if (evidence.always(placesOne) &&
        evidence.ever([&](int index) { return newTiles(evidence, index) == 1 && !evidence.isRightOn(index); }))
        return &overwrites;
    const auto onLastCell = [&](bool right) {
        return evidence.ever([&](int index) {
            return evidence.given(index).board.emptyCount() == 1 && evidence.isRightOn(index) == right;
        });
    };
    const auto placesOrGivesUp = [&](int index) { return evidence.isRightOn(index) || newTiles(evidence, index) == 0; };
    return evidence.always(placesOrGivesUp) && onLastCell(true) && onLastCell(false) ? &triesOnce : nullptr;
}

/// Shows, as what was expected, a draw that never came.
Verdict neverDrawn(const Evidence &evidence, int cell, Tile tile, const char *symptom)
{
    Verdict verdict = evidence.failure(0, symptom);
    verdict.expected = toJson(with({}, {{cell, tile}}));
    verdict.mistake = diagnose(evidence);
    return verdict;
}

Verdict review(const Evidence &evidence)
{
    const auto draws = drawsByCell(evidence);
    const int fours = drawsOf(evidence, 4);
    if (const auto cell = std::ranges::find(draws, 0) - draws.begin(); cell < cellCount)
        return neverDrawn(
            evidence, cell, 2,
            QT_TRANSLATE_NOOP("Task", "In hundreds of draws on an empty grid, some cells never got a tile."));
    if (fours == 0 || fours == evidence.count())
        return neverDrawn(evidence, 0, fours == 0 ? 4 : 2,
                          QT_TRANSLATE_NOOP("Task", "In hundreds of draws, the new tile always had the same value."));
    // A fair draw passes this chi-squared value, with 15 degrees of freedom, once in five million.
    constexpr double unfair = 60;
    const double mean = std::reduce(draws.begin(), draws.end()) / static_cast<double>(draws.size());
    double spread = 0;
    for (const int count : draws)
        spread += (count - mean) * (count - mean) / mean;
    Verdict verdict = evidence.success();
    if (spread > unfair)
        verdict.remarks << QT_TRANSLATE_NOOP(
            "Task", "The odds are uneven: some cells get the new tile much more often than others.");
    if (fours * 20 < evidence.count() || fours * 10 > evidence.count() * 3)
        verdict.remarks << QT_TRANSLATE_NOOP("Task",
                                             "A 4 should come about 1 time in 5; here its share is far from that.");
    return verdict;
}

} // namespace

Task describePlaceTask()
{
    return {
        .name = "place_tuile_aleatoire",
        .outcome = Task::Outcome::ChangedGrid,
        .texts =
            {.goal = QT_TRANSLATE_NOOP(
                 "Task",
                 "Put a new tile in an empty cell of grille, drawn at random: a 2 four times in five, or else a 4."),
             .question = QT_TRANSLATE_NOOP("Task", "What should happen when the cell that you draw is taken?"),
             .idea = QT_TRANSLATE_NOOP("Task",
                                       "You cannot know how many draws you will need: that calls for a while loop."),
             .tools = {{CodeLanguage::JavaScript,
                        QT_TRANSLATE_NOOP("Task",
                                          "Math.random() is at least 0 and less than 1. Math.floor rounds down.")},
                       {CodeLanguage::Python,
                        QT_TRANSLATE_NOOP("Task", "After import random, random.randint includes both its bounds, and "
                                                  "random.choice picks from a list.")}},
             .wrongResult = QT_TRANSLATE_NOOP(
                 "Task", "Exactly one empty cell should get a 2 or a 4, and nothing else should change.")},
        .example = {.board = exampleBoard(), .seed = 1},
        .cases = cases,
        .expected = expected,
        .accepts = [](const Case &given, const QJsonValue &got) { return gainsTiles(given.board, numbersOf(got), 1); },
        .review = review,
        .diagnose = diagnose,
    };
}

} // namespace atelier::workshop
