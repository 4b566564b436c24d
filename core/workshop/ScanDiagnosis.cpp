#include "core/rules/Move.h"
#include "core/workshop/Diagnosis.h"

#include <algorithm>

namespace atelier::workshop::diagnosis {
namespace {

constexpr int last = side - 1;

constexpr Mistake resets{"resets-on-each-row", QT_TRANSLATE_NOOP("Mistake", "The largest value is forgotten at each "
                                                                            "new row: only the last row counts.")};
constexpr Mistake missesRow{"misses-last-row", QT_TRANSLATE_NOOP("Mistake", "The last row is never looked at.")};
constexpr Mistake missesColumn{"misses-last-column",
                               QT_TRANSLATE_NOOP("Mistake", "The last column is never looked at.")};
constexpr Mistake missesBoth{"misses-last-row-and-column",
                             QT_TRANSLATE_NOOP("Mistake", "The last row and the last column are never looked at.")};
constexpr Mistake asTexts{"compares-as-text",
                          QT_TRANSLATE_NOOP("Mistake", "The tiles are compared as text, where 8 comes after 16.")};

constexpr Mistake skipsRows{"skips-rows", QT_TRANSLATE_NOOP("Mistake", "Equal neighbours in a row go unnoticed.")};
constexpr Mistake skipsColumns{"skips-columns",
                               QT_TRANSLATE_NOOP("Mistake", "Equal neighbours in a column go unnoticed.")};
constexpr Mistake skipsZeros{"skips-zeros", QT_TRANSLATE_NOOP("Mistake", "An empty cell goes unnoticed.")};
constexpr Mistake skipsPairs{"skips-rows-and-columns",
                             QT_TRANSLATE_NOOP("Mistake", "Equal neighbours go unnoticed: only empty cells count.")};
constexpr Mistake scansLess{"scans-3x3", QT_TRANSLATE_NOOP("Mistake", "The scan stops short of the last row or "
                                                                      "column, and misses what is there.")};
constexpr Mistake answersEarly{"answers-at-first-pair",
                               QT_TRANSLATE_NOOP("Mistake", "The function answers from inside a loop, before it has "
                                                            "seen the whole grid.")};
constexpr Mistake inverted{"inverted", QT_TRANSLATE_NOOP("Mistake", "The answer is inverted: it is true when the game "
                                                                    "can go on.")};
constexpr Mistake noFinalReturn{"no-final-return",
                                QT_TRANSLATE_NOOP("Mistake", "When no move is left, the function returns nothing.")};

/// The rows and columns that a pair of loops covers.
struct Area {
    int rows = side;
    int columns = side;
    int firstRow = 0;

    bool operator==(const Area &) const = default;
};

Row cellsOf(const Board &board, Area area)
{
    Row cells;
    for (int row = area.firstRow; row < area.rows; ++row) {
        for (int column = 0; column < area.columns; ++column)
            cells.push_back(board.at(row, column));
    }
    return cells;
}

bool takesLargestOf(const Evidence &evidence, Area area)
{
    // It may start from 0, from 2 or from the first cell.
    return std::ranges::any_of(std::array{0, 2, -1}, [&](int start) {
        return evidence.behavesLike([&](const Case &given) {
            const Tile floor = start < 0 ? given.board.at(0, 0) : start;
            return static_cast<qint64>(std::max(floor, std::ranges::max(cellsOf(given.board, area))));
        });
    });
}

bool comparesAsText(const Evidence &evidence)
{
    const auto asDigits = [](Tile tile) { return QString::number(tile); };
    // The floor of 2 may be compared as text too, or as a number, or be left out.
    return std::ranges::any_of(std::array{"0", "2"}, [&](const char *floor) {
        return evidence.always([&](int index) {
            const QString largest = asDigits(std::ranges::max(evidence.given(index).board.cells(), {}, asDigits));
            return asText(evidence.got(index)).remove('"') == std::max(largest, QString(floor));
        });
    });
}

/// The lesson's three loops, each over its own area.
struct Scans {
    Area inRows;
    Area inColumns;
    Area zeros;
    bool zerosMakeAPair = true;

    bool finds(const Board &board, Area area, Cell offset) const
    {
        for (int x = 0; x < area.rows; ++x) {
            for (int y = 0; y < area.columns; ++y) {
                const Tile tile = board.at(x, y);
                if (offset == Cell{}
                        ? tile == 0
                        : tile == board.at(x + offset.row, y + offset.column) && (tile != 0 || zerosMakeAPair))
                    return true;
            }
        }
        return false;
    }

    bool saysDead(const Board &board) const
    {
        return !finds(board, inRows, {0, 1}) && !finds(board, inColumns, {1, 0}) && !finds(board, zeros, {});
    }
};

bool answers(const Evidence &evidence, const std::function<bool(const Board &)> &model)
{
    return evidence.always([&](int index) {
        const QJsonValue &got = evidence.got(index);
        const bool dead = model(evidence.given(index).board);
        return got == dead || got == (dead ? 1 : 0);
    });
}

/// Whether any choice of one area for each loop gives the function's answers.
bool scansOneOf(const Evidence &evidence, const std::vector<Area> &inRows, const std::vector<Area> &inColumns,
                const std::vector<Area> &zeros)
{
    for (const Area &first : inRows) {
        for (const Area &second : inColumns) {
            for (const Area &third : zeros) {
                for (const bool zerosMakeAPair : {true, false}) {
                    const Scans scans{first, second, third, zerosMakeAPair};
                    if (answers(evidence, [&](const Board &board) { return scans.saysDead(board); }))
                        return true;
                }
            }
        }
    }
    return false;
}

const Mistake *ofScans(const Evidence &evidence)
{
    constexpr Area rows{side, last};
    constexpr Area columns{last, side};
    constexpr Area whole;
    constexpr Area none{0, 0};
    constexpr Area square{last, last};
    constexpr Area first{1, 1};
    if (scansOneOf(evidence, {none}, {columns}, {whole}))
        return &skipsRows;
    if (scansOneOf(evidence, {rows}, {none}, {whole}))
        return &skipsColumns;
    if (scansOneOf(evidence, {rows}, {columns}, {none}))
        return &skipsZeros;
    if (scansOneOf(evidence, {none}, {none}, {whole}))
        return &skipsPairs;
    if (scansOneOf(evidence, {rows, square, {last, last - 1}, {side, last - 1}},
                   {columns, square, {last - 1, last}, {last - 1, side}}, {whole, square, rows, columns}))
        return &scansLess;
    const std::vector<Area> rowChoices{rows, none, first, {1, last}};
    const std::vector<Area> columnChoices{columns, none, first, {1, side}, {last, 1}};
    const std::vector<Area> zeroChoices{whole, none, first, {1, side}};
    // At least one loop is cut short; those after it never run.
    const auto cut = [](const std::vector<Area> &choices) { return std::vector(choices.begin() + 2, choices.end()); };
    const bool early = scansOneOf(evidence, cut(rowChoices), columnChoices, zeroChoices) ||
                       scansOneOf(evidence, rowChoices, cut(columnChoices), zeroChoices) ||
                       scansOneOf(evidence, rowChoices, columnChoices, cut(zeroChoices));
    return early ? &answersEarly : nullptr;
}

} // namespace

const Mistake *ofMaximum(const Evidence &evidence)
{
    if (neverReturns(evidence))
        return &returnsNothing;
    const std::array<std::pair<const Mistake *, Area>, 4> areas{{{&resets, {side, side, last}},
                                                                 {&missesRow, {last, side}},
                                                                 {&missesColumn, {side, last}},
                                                                 {&missesBoth, {last, last}}}};
    for (const auto &[mistake, area] : areas) {
        if (takesLargestOf(evidence, area))
            return mistake;
    }
    return comparesAsText(evidence) ? &asTexts : nullptr;
}

const Mistake *ofEnd(const Evidence &evidence)
{
    if (neverReturns(evidence))
        return &returnsNothing;
    if (answers(evidence, [](const Board &board) { return !isDead(board); }))
        return &inverted;
    const auto silentWhenDead = [&](int index) {
        return isDead(evidence.given(index).board) ? evidence.got(index).isNull() : evidence.isRightOn(index);
    };
    return evidence.always(silentWhenDead) ? &noFinalReturn : ofScans(evidence);
}

} // namespace atelier::workshop::diagnosis
