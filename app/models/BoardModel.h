#pragma once

#include "core/rules/Trace.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// A board for a GridView, one item a cell, with where each tile has just come from.
///
/// It changes at once; the view animates from the roles and catches up.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int size READ size NOTIFY sizeChanged)
    Q_PROPERTY(QString text READ text NOTIFY shown)

public:
    enum Role {
        ValueRole = Qt::UserRole,
        /// The cell that the tile slides from, or −1 if it does not slide.
        SourceRole,
        /// The cell of a second tile that merges into this one, or −1.
        SecondSourceRole,
        /// The number on each of two merging tiles while they slide.
        SlidingValueRole,
        SpawnedRole,
        /// The number on a tile that is being taken away from this cell, or 0.
        VanishedRole,
    };

    explicit BoardModel(QObject *parent = nullptr) : QAbstractListModel(parent) {}

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_board.cellCount(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int size() const { return m_board.size(); }
    QString text() const;
    const Board &board() const { return m_board; }

    /// With no motion.
    void show(const Board &board);
    /// As a new game does: every tile appears.
    void deal(const Board &board);
    /// From one frame of a move to another, forwards or backwards.
    void travel(const Frame &from, const Frame &to);
    /// Shows a board given as text, and returns an error message or nothing.
    Q_INVOKABLE QString showText(const QString &text);

signals:
    void sizeChanged();
    /// `turn` is 1 if the board has just turned clockwise, −1 if the other way, else 0.
    void shown(bool animated, int turn);
    /// A move in this direction moved nothing.
    void blocked(int direction);

private:
    struct Motion {
        int source = -1;
        int secondSource = -1;
        Tile slidingValue = 0;
        bool spawned = false;
        Tile vanished = 0;
    };
    using Motions = std::array<Motion, Board::maxCells>;

    static QVariant roleOf(int role, int cell, const Board &board, const Motions &motions);
    void publish(const Board &board, const Motions &motions, bool animated, int turn = 0);

    Board m_board;
    Motions m_motions;
};

} // namespace atelier
