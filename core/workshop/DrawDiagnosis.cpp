#include "core/storage/BoardJson.h"
#include "core/workshop/Diagnosis.h"

#include <algorithm>

namespace atelier::workshop::diagnosis {
namespace {

constexpr Mistake overwrites{"overwrites-a-tile",
                             QT_TRANSLATE_NOOP("Mistake", "The new tile can land on a tile and replace it.")};
constexpr Mistake triesOnce{"tries-once", QT_TRANSLATE_NOOP("Mistake", "When the cell drawn is taken, the function "
                                                                       "gives up and places nothing.")};
constexpr Mistake neverThree{"never-reaches-index-3",
                             QT_TRANSLATE_NOOP("Mistake", "The draw never reaches index 3: the last row or column "
                                                          "never gets a tile.")};
constexpr Mistake neverFour{"never-gives-a-4", QT_TRANSLATE_NOOP("Mistake", "The new tile is never a 4.")};
constexpr Mistake localGrid{"local-grid",
                            QT_TRANSLATE_NOOP("Mistake", "The function has a local variable named grille, so the "
                                                         "game’s grid keeps its old tiles.")};

bool missesIndexThree(const Evidence &evidence)
{
    const auto draws = evidence.drawsByCell();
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

} // namespace

const Mistake *ofPlace(const Evidence &evidence)
{
    const auto isEmpty = [&](int index) { return evidence.given(index).board.isEmpty(); };
    if (evidence.ever([&](int index) { return isEmpty(index) && !evidence.isRightOn(index); }))
        return nullptr;
    if (missesIndexThree(evidence))
        return &neverThree;
    if (!evidence.firstFailure())
        return evidence.drawsOf(4) == 0 && std::ranges::count(evidence.drawsByCell(), 0) == 0 ? &neverFour : nullptr;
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

const Mistake *ofStart(const Evidence &evidence, bool hasLocalGrid)
{
    if (evidence.always([&](int index) { return evidence.result(index).sharedRows; }))
        return &sharedRows;
    const auto keepsFullBoard = [&](int index) {
        const Board &before = evidence.given(index).board;
        return before.emptyCount() > 0 || evidence.result(index).grid == toJson(before);
    };
    return hasLocalGrid && evidence.always(keepsFullBoard) ? &localGrid : nullptr;
}

} // namespace atelier::workshop::diagnosis
