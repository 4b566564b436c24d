#include "core/workshop/judge/OwnInput.h"

#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

#include <QRegularExpression>

#include <algorithm>

namespace atelier::workshop {
namespace {

bool hasGap(const Case &given)
{
    return !std::ranges::is_partitioned(given.row, [](Tile tile) { return tile != 0; });
}

bool isEmptyGrid(const Case &given)
{
    return given.row.empty() && given.board.isEmpty();
}

bool isFullGrid(const Case &given)
{
    return given.row.empty() && std::ranges::count(given.board.cells(), Tile{0}) == 0;
}

QString spaced(std::span<const Tile> tiles)
{
    QStringList words;
    for (const Tile tile : tiles)
        words << QString::number(tile);
    return words.join(' ');
}

} // namespace

QString OwnInput::textOf(const Case &given)
{
    QStringList rows;
    for (int row = 0; row < side; ++row)
        rows << spaced(given.board.cells().subspan(row * std::size_t{side}, side));
    return given.row.empty() ? rows.join(" / ") : spaced(given.row);
}

Case OwnInput::read(const Task &task, Case given, const QString &text)
{
    if (given.row.empty()) {
        given.board = BoardText::parse(text);
        if (given.board.size() != side)
            throw InputError(tr("Give four rows of four numbers, with / between the rows."));
    } else {
        const QStringList cells = text.split(QRegularExpression(R"([\s,;\[\]]+)"), Qt::SkipEmptyParts);
        if (cells.size() != side)
            throw InputError(tr("Give four numbers, such as 2 0 2 4."));
        Board board = BoardText::parse(QStringList(side, cells.join(' ')).join('/'));
        given.row.assign(board.row(0).begin(), board.row(0).end());
    }
    // Right functions may differ on such an input, so no result could be called right or wrong.
    const auto refuse = [&](bool (*isOfKind)(const Case &), const QString &reason) {
        if (isOfKind(given) && std::ranges::none_of(task.cases(), isOfKind))
            throw InputError(reason.arg(task.name));
    };
    refuse(hasGap, tr("%1 is only given rows whose zeros are at the end."));
    refuse(isEmptyGrid, tr("%1 is never given an empty grid."));
    refuse(isFullGrid, tr("%1 is never given a full grid."));
    return given;
}

} // namespace atelier::workshop
