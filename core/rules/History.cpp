#include "core/rules/History.h"

namespace atelier {

History::History(const Setup &setup) : m_setup(setup), m_current(startGame(setup)), m_checkpoints{m_current}
{
    m_setup.size = m_current.board.size();
}

bool History::play(Direction direction)
{
    if (!atelier::play(m_current, direction))
        return false;
    m_moves.resize(m_cursor);
    m_checkpoints.resize(m_cursor / checkpointSpacing + 1);
    m_moves.push_back(direction);
    if (++m_cursor % checkpointSpacing == 0)
        m_checkpoints.push_back(m_current);
    return true;
}

void History::seek(int cursor)
{
    m_current = stateAt(cursor);
    m_cursor = cursor;
}

Game History::stateAt(int cursor) const
{
    Game game = m_checkpoints.at(cursor / checkpointSpacing);
    for (int index = cursor - cursor % checkpointSpacing; index < cursor; ++index)
        atelier::play(game, m_moves.at(index));
    return game;
}

} // namespace atelier
