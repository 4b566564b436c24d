#include "app/models/BoardModel.h"

#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

namespace atelier {

QVariant BoardModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Motion &motion = m_motions[index.row()];
    const Tile value = m_board.cells()[index.row()];
    switch (role) {
    case ValueRole:
        return static_cast<double>(value);
    case SourceRole:
        return motion.source;
    case SecondSourceRole:
        return motion.secondSource;
    case SlidingValueRole:
        return static_cast<double>(motion.secondSource >= 0 ? motion.slidingValue : value);
    case SpawnedRole:
        return motion.spawned;
    case VanishedRole:
        return static_cast<double>(motion.vanished);
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{ValueRole, "value"},
            {SourceRole, "source"},
            {SecondSourceRole, "secondSource"},
            {SlidingValueRole, "slidingValue"},
            {SpawnedRole, "spawned"},
            {VanishedRole, "vanished"}};
}

QString BoardModel::text() const
{
    return BoardText::format(m_board);
}

void BoardModel::show(const Board &board)
{
    publish(board, {}, false);
}

void BoardModel::deal(const Board &board)
{
    Motions motions;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        motions[cell].spawned = board.cells()[cell] != 0;
    publish(board, motions, true);
}

QString BoardModel::showText(const QString &text)
{
    try {
        if (const Board board = BoardText::parse(text); board != m_board)
            show(board);
        return {};
    } catch (const InputError &error) {
        return error.message();
    }
}

void BoardModel::travel(const Frame &from, const Frame &to)
{
    const int turn = (to.turns - from.turns + 4) % 4;
    if (turn != 0) {
        publish(to.board, {}, turn != 2, turn == 2 ? 0 : 2 - turn);
        return;
    }
    Motions motions;
    std::array<bool, Board::maxCells> leaves{};
    for (int tile = 0; tile < to.board.cellCount(); ++tile) {
        if (from.places[tile] < 0)
            continue;
        const int source = static_cast<std::uint8_t>(from.places[tile]);
        Motion &motion = motions[to.places[tile]];
        leaves[source] = true;
        if (motion.source < 0 || motion.source == source) {
            motion.source = source;
        } else {
            motion.secondSource = std::max(source, motion.source);
            motion.source = std::min(source, motion.source);
            motion.slidingValue = from.board.cells()[motion.source];
        }
    }
    // The new tile is the only one that the frames do not follow.
    const bool alreadyThere = from.board == to.board;
    for (int cell = 0; cell < to.board.cellCount() && !alreadyThere; ++cell) {
        motions[cell].spawned = to.board.cells()[cell] != 0 && motions[cell].source < 0;
        motions[cell].vanished = leaves[cell] ? 0 : from.board.cells()[cell];
    }
    publish(to.board, motions, true);
}

void BoardModel::publish(const Board &board, const Motions &motions, bool animated, int turn)
{
    const bool resized = board.size() != m_board.size();
    if (resized)
        beginResetModel();
    m_board = board;
    m_motions = motions;
    if (resized) {
        endResetModel();
        emit sizeChanged();
    } else {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    emit shown(animated, turn);
}

} // namespace atelier
