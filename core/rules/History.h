#pragma once

#include "core/rules/Game.h"

namespace atelier {

/// A game with unlimited undo and redo: its setup, its moves and a cursor.
///
/// Earlier states are replayed from the nearest checkpoint, so a move costs about three bytes however long the game.
class History {
public:
    explicit History(const Setup &setup = {});

    const Setup &setup() const { return m_setup; }
    const Game &current() const { return m_current; }
    /// Every move, including the undone ones that `redo` would play.
    const std::vector<Direction> &moves() const { return m_moves; }
    int cursor() const { return m_cursor; }
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < static_cast<int>(m_moves.size()); }

    /// Returns false, and changes nothing, if nothing moved. Otherwise the undone moves are dropped.
    bool play(Direction direction);
    /// `cursor` runs from 0 to the number of moves.
    void seek(int cursor);
    Game stateAt(int cursor) const;

private:
    static constexpr int checkpointSpacing = 256;

    Setup m_setup;
    Game m_current;
    std::vector<Direction> m_moves;
    std::vector<Game> m_checkpoints;
    int m_cursor = 0;
};

} // namespace atelier
