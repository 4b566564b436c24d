#include "core/lesson/exercises/Misconception.h"

#include "core/mistakes/RowSteps.h"
#include "core/mistakes/WrongAlgorithms.h"

namespace atelier {
namespace {

using Rows = std::vector<Row>;

std::vector<std::pair<Misconception, Rows>> wrongAnswers(const Question &question)
{
    std::vector<std::pair<Misconception, Rows>> answers;
    const Rows right = question.answer();
    const auto collect = [&](const auto &algorithms, const auto &apply) {
        for (const auto &algorithm : algorithms) {
            if (algorithm.misconception && apply(algorithm.run) != right)
                answers.emplace_back(*algorithm.misconception, apply(algorithm.run));
        }
    };
    const Rows &given = question.given;
    if (question.kind == Question::Turn) {
        collect(wrongTurns(), [&](const auto &run) { return run(Board::fromRows(given)).rows(); });
    } else if (question.kind == Question::WholeMove) {
        collect(wrongMoves(), [&](const auto &run) { return run(Board::fromRows(given), question.direction).rows(); });
    } else {
        const bool shifts = question.kind == Question::Shift;
        collect(shifts                           ? wrongShifts()
                : question.kind == Question::Add ? wrongAdditions()
                                                 : wrongSlides(),
                [&](const auto &run) { return Rows{run(given.front())}; });
    }
    return answers;
}

} // namespace

std::vector<Row> Question::answer() const
{
    if (kind == Turn)
        return rotated(Board::fromRows(given)).rows();
    if (kind != WholeMove)
        return {(kind == Shift ? shifted : kind == Add ? added : slid)(given.front())};
    Board board = Board::fromRows(given);
    moveTiles(board, direction);
    return board.rows();
}

std::optional<Question> Question::forStep(const Trace &trace, int step)
{
    if (step < 1 || step > trace.slideStepCount())
        return std::nullopt;
    const Board &before = trace.frameAfter(step - 1).board;
    if (trace.kindOf(step) == StepKind::Rotate)
        return Question{Turn, before.rows()};
    const Row row = before.rowCopy(trace.frameAfter(step).i);
    if (std::ranges::none_of(row, std::identity()))
        return std::nullopt;
    return Question{trace.kindOf(step) == StepKind::Add ? Add : Shift, {row}};
}

std::optional<Misconception> Misconceptions::find(const Question &question, const std::vector<Row> &answer)
{
    for (const auto &[misconception, rows] : wrongAnswers(question)) {
        if (rows == answer)
            return misconception;
    }
    return std::nullopt;
}

QList<Misconception> Misconceptions::revealedBy(const Question &question)
{
    QList<Misconception> found;
    for (const auto &[misconception, rows] : wrongAnswers(question)) {
        if (!found.contains(misconception))
            found << misconception;
    }
    return found;
}

QString Misconceptions::explain(Misconception misconception)
{
    return QStringList{
        tr("You merged twice: a tile made by a merge cannot merge again in the same move."),
        tr("You merged from the wrong end: pairs are sought from the side that the tiles move to, and the sum stays on "
           "that side."),
        tr("You skipped a shift: every zero goes to the end of the row, before the addition and again after it."),
        tr("You turned the wrong way: the grid turns clockwise, so the top row becomes the right column."),
        tr("You mirrored the grid instead of turning it: the top row must become the right column, read downwards."),
        tr("You went a step ahead: shifting only moves zeros, and adding leaves its holes where they are."),
        tr("You pushed the tiles to the wrong side."),
    }[static_cast<int>(misconception)];
}

} // namespace atelier
