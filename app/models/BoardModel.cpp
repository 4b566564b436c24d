#include "app/models/BoardModel.h"

#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

namespace atelier {

QVariant BoardModel::data(const QModelIndex &index, int role) const
{
    return checkIndex(index, CheckIndexOption::IndexIsValid) ? roleOf(role, index.row(), m_board, m_motions)
                                                             : QVariant();
}

QVariant BoardModel::roleOf(int role, int cell, const Board &board, const Motions &motions)
{
    const Motion &motion = motions[cell];
    switch (role) {
    case ValueRole:
        return static_cast<double>(board.cells()[cell]);
    case SourceRole:
        return motion.source == cell ? -1 : motion.source;
    case SecondSourceRole:
        return motion.secondSource;
    case SlidingValueRole:
        return static_cast<double>(motion.slidingValue);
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
    return problemOf([&] {
        if (const Board board = BoardText::parse(text); board != m_board)
            show(board);
    });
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
    const Board oldBoard = std::exchange(m_board, board);
    const Motions oldMotions = std::exchange(m_motions, motions);
    if (resized) {
        endResetModel();
        emit sizeChanged();
    }
    // Only what differs is told, since the view runs bindings for each role of each cell.
    for (int cell = 0; cell < m_board.cellCount() && !resized; ++cell) {
        QList<int> roles;
        for (int role = ValueRole; role <= VanishedRole; ++role) {
            if (roleOf(role, cell, m_board, m_motions) != roleOf(role, cell, oldBoard, oldMotions))
                roles << role;
        }
        if (!roles.isEmpty())
            emit dataChanged(index(cell), index(cell), roles);
    }
    emit shown(animated, turn);
}

} // namespace atelier
