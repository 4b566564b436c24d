#include "app/teaching/Overlay.h"

#include "core/lesson/narration/LineNarration.h"
#include "core/lesson/narration/Narration.h"

namespace atelier {
namespace {

/// How much of a zero's flight is its being lifted out.
constexpr double liftShare = 0.3;

QVariantMap zero(int from, int to, double start, double end)
{
    return {{"from", from}, {"to", to}, {"start", start}, {"end", end}};
}

QVariantMap sum(int column, Tile term)
{
    return {{"column", column}, {"term", static_cast<double>(term)}};
}

void compare(QVariantMap &overlay, const Board &board, Cell first, Cell second)
{
    const QVariantList cells{board.indexOf(first), board.indexOf(second)};
    overlay["pair"] = overlay["marked"] = cells;
    overlay["equal"] = board.at(first.row, first.column) == board.at(second.row, second.column);
}

void describeRowStep(QVariantMap &overlay, const Trace &trace, const Frame &frame)
{
    const Row before = trace.frameAfter(frame.step - 1).board.rowCopy(frame.i);
    QVariantList items;
    if (frame.point == Point::Add) {
        for (const int column : mergedColumns(before, frame.board.rowCopy(frame.i)))
            items << sum(column, before[column]);
        overlay["sums"] = items;
        return;
    }
    const std::vector<int> gaps = gapColumns(before);
    for (const int column : gaps)
        items << zero(column, static_cast<int>(before.size() - gaps.size() + items.size()), 0, 1);
    overlay["zeros"] = items;
}

void describeLine(QVariantMap &overlay, const Frame &frame)
{
    const Board &board = frame.board;
    const int last = board.size() - 1;
    if (frame.point == Point::ShiftRemove)
        overlay["zeros"] = QVariantList{zero(frame.n, last, 0, liftShare)};
    else if (frame.point == Point::ShiftAppend)
        overlay["zeros"] = QVariantList{zero(frame.n, last, liftShare, 1)};
    else if (frame.point == Point::ShiftTest)
        overlay["marked"] = QVariantList{board.indexOf({frame.i, frame.n})};
    else if (frame.point == Point::AddTest)
        compare(overlay, board, {frame.i, frame.n}, {frame.i, frame.n + 1});
    else if (frame.point == Point::AddSum && board.at(frame.i, frame.n) != 0)
        overlay["sums"] = QVariantList{sum(frame.n, board.at(frame.i, frame.n + 1))};
    else if (const auto neighbour = comparedNeighbour(frame))
        compare(overlay, board, {frame.x, frame.y}, *neighbour);
    else if (frame.y >= 0)
        overlay["marked"] = QVariantList{board.indexOf({frame.x, frame.y})};
    if (frame.point == Point::RotateCopy)
        overlay["pointed"] = board.indexOf({frame.x, frame.y});
}

} // namespace

QVariantMap overlayFor(const Trace &trace, int frameIndex, bool byLine)
{
    const Frame &frame = trace.frames[frameIndex];
    const auto isTurn = [&](int step) {
        return step >= 1 && step <= trace.stepCount() && trace.kindOf(step) == StepKind::Rotate;
    };
    const bool endsStep = trace.stepEnds[frame.step] == frameIndex;
    const QVariantList none;
    QVariantMap overlay{{"kind", frame.step > 0 ? nameOf(trace.kindOf(frame.step)) : ""},
                        {"title", Narration::title(trace, frame.step)},
                        {"heading", frame.step > trace.slideStepCount()
                                        ? -1
                                        : quarterTurns(headingAfter(trace.direction, frame.turns))},
                        {"row", frame.i},
                        {"cursor", frame.n},
                        {"pair", none},
                        {"equal", false},
                        {"marked", none},
                        {"zeros", none},
                        {"sums", none},
                        {"turning", isTurn(frame.step) || (endsStep && isTurn(frame.step + 1))},
                        {"turned", endsStep && isTurn(frame.step)},
                        {"pointed", -1}};
    if (frame.point == Point::EndCheck) {
        const std::vector<Cell> cells = lifeline(trace);
        if (cells.size() == 2)
            compare(overlay, frame.board, cells[0], cells[1]);
        else if (cells.size() == 1)
            overlay["marked"] = QVariantList{frame.board.indexOf(cells[0])};
    } else if (endsStep && frame.i >= 0) {
        // Line by line, the zeros and the sums have already been shown one at a time.
        if (!byLine)
            describeRowStep(overlay, trace, frame);
    } else {
        describeLine(overlay, frame);
    }
    return overlay;
}

} // namespace atelier
