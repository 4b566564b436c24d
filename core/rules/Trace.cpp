#include "core/rules/Trace.h"

namespace atelier {
namespace {

bool within(Point point, Point first, Point last)
{
    return point >= first && point <= last;
}

/// Turns what the algorithm reports into frames, and follows each tile so that it can be animated.
class Recorder {
public:
    explicit Recorder(Trace &trace) : m_trace(trace), m_board(trace.after.board)
    {
        m_frame.places.fill(-1);
        for (int index = 0; index < m_board.cellCount(); ++index) {
            if (m_board.cells()[index] != 0)
                m_frame.places[index] = static_cast<std::int8_t>(index);
        }
        (*this)(Point::Start);
    }

    void operator()(Point point, int first = -1, int second = -1)
    {
        m_frame.point = point;
        m_frame.board = m_board;
        setVariables(point, first, second);
        followTiles(point);
        // Storing the row concludes the step just done, rather than opening the next.
        m_frame.step = static_cast<int>(m_trace.stepEnds.size()) - (point == Point::RowStore ? 1 : 0);
        if (point == Point::Start || stepEndingAt(point))
            m_trace.stepEnds.push_back(static_cast<int>(m_trace.frames.size()));
        m_trace.frames.push_back(m_frame);
    }

private:
    void setVariables(Point point, int first, int second)
    {
        const bool onRow = within(point, Point::ShiftLoop, Point::AddReturn);
        m_frame.n = onRow ? first : -1;
        // These two steps keep the cell that their function ended on.
        if (point != Point::Spawn && point != Point::EndCheck) {
            const bool onCell = within(point, Point::RotateNew, Point::RotateReturn) || point >= Point::SpawnDraw;
            m_frame.x = onCell ? first : -1;
            m_frame.y = onCell ? second : -1;
        }
        if (point == Point::TurnLoop || point == Point::BackLoop || point == Point::RowLoop ||
            point == Point::MovedTest) {
            m_frame.i = point == Point::RowLoop ? first : -1;
            m_frame.t = point == Point::RowLoop ? -1 : first;
        }
    }

    void followTiles(Point point)
    {
        const int size = m_board.size();
        const int cursor = m_frame.i * size + m_frame.n;
        if (point == Point::Turn || point == Point::TurnBack) {
            ++m_frame.turns;
            relocate([&](int place) { return m_board.indexOf(turned({place / size, place % size}, size)); });
        } else if (point == Point::ShiftRemove) {
            relocate([&](int place) { return place / size == m_frame.i && place > cursor ? place - 1 : place; });
        } else if (point == Point::AddSum) {
            m_frame.gained += m_board.cells()[cursor];
        } else if (point == Point::AddClear) {
            relocate([&](int place) { return place == cursor + 1 ? cursor : place; });
        }
    }

    void relocate(const auto &destination)
    {
        for (std::int8_t &place : m_frame.places) {
            if (place >= 0)
                place = static_cast<std::int8_t>(destination(place));
        }
    }

    Trace &m_trace;
    const Board &m_board;
    Frame m_frame;
};

} // namespace

const char *nameOf(StepKind kind)
{
    return std::array{"rotate", "shift", "add", "shift-again", "spawn", "end-check"}[static_cast<int>(kind)];
}

std::optional<StepKind> stepEndingAt(Point point)
{
    switch (point) {
    case Point::Turn:
    case Point::TurnBack:
        return StepKind::Rotate;
    case Point::Shift:
        return StepKind::Shift;
    case Point::Add:
        return StepKind::Add;
    case Point::ShiftAgain:
        return StepKind::ShiftAgain;
    case Point::Spawn:
        return StepKind::Spawn;
    case Point::EndCheck:
        return StepKind::EndCheck;
    default:
        return std::nullopt;
    }
}

Trace traceMove(const Game &game, Direction direction)
{
    Trace trace;
    trace.direction = direction;
    trace.before = trace.after = game;
    // Enough for nearly any move: growing the list would copy every board in it.
    trace.frames.reserve(20 * game.board.cellCount() + 100);
    Recorder recorder(trace);
    trace.spawn = play(trace.after, direction, recorder);
    trace.dead = isDead(trace.after.board, recorder);
    recorder(Point::EndCheck);
    return trace;
}

} // namespace atelier
