#include "core/workshop/judge/OwnGame.h"

#include "core/workshop/tasks/Evidence.h"

namespace atelier::workshop {

Verdict OwnGame::call(const char *function, std::optional<Direction> direction)
{
    constexpr int seeds = 1 << 30;
    const Case given{{}, m_state.board, direction, m_random.below(seeds)};
    const Result result =
        m_runner.runOne({.function = function, .own = loaded().functions, .loading = Call::Loading::KeepState}, given);
    Verdict verdict = verdictOn(*findTask(function), given, result);
    m_state.output += result.output;
    if (verdict.status == Status::Fail && !m_state.difference)
        m_state.difference = verdict;
    return verdict;
}

void OwnGame::change(const char *function, std::optional<Direction> direction)
{
    m_state.board = numbersOf(call(function, direction).got).value_or(m_state.board);
}

void OwnGame::inspect()
{
    // One call that had to be stopped is long enough to wait for.
    const auto stopped = [this] {
        return m_state.difference && m_state.difference->fault && m_state.difference->fault->misbehaved();
    };
    if (!m_state.board.isEmpty() && !stopped())
        m_state.largest = call("maximum").got;
    if (!m_state.board.isEmpty() && !stopped())
        m_state.over = call("verifie_fin").got.toVariant().toBool();
}

const OwnGame::State &OwnGame::restart()
{
    m_state = {m_state.board};
    change("commence_jeu");
    inspect();
    return m_state;
}

const OwnGame::State &OwnGame::move(Direction direction)
{
    if (m_state.over)
        return m_state;
    const Board before = m_state.board;
    m_state.difference.reset();
    m_state.output.clear();
    change("deplace_tuiles", direction);
    if (m_state.board == before)
        return m_state;
    ++m_state.moves;
    if (m_state.board.emptyCount() > 0)
        change("place_tuile_aleatoire");
    inspect();
    return m_state;
}

} // namespace atelier::workshop
