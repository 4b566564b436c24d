#include "core/lesson/exercises/Exercise.h"

#include "core/lesson/narration/Narration.h"

#include <algorithm>

namespace atelier {
namespace {

constexpr int side = Board::defaultSize;
constexpr int attempts = 500;
constexpr size_t recentCount = 60;

struct ExerciseKind {
    Question::Kind kind;
    /// The one that the exercise must bring to light.
    Misconception misconception;
};

/// Each level goes round its own list, so that a short sheet still meets every misconception.
ExerciseKind kindFor(int level, int asked)
{
    using enum Misconception;
    static const std::array<std::vector<ExerciseKind>, ExerciseGenerator::levelCount> kinds{{
        {{Question::Shift, SkippedShift},
         {Question::Add, MergedTwice},
         {Question::Shift, WentAhead},
         {Question::Add, WentAhead}},
        {{Question::WholeRow, WrongEnd},
         {Question::WholeRow, MergedTwice},
         {Question::Turn, TurnedWrongWay},
         {Question::WholeRow, SkippedShift}},
        {{Question::WholeMove, WrongEnd}, {Question::WholeMove, MergedTwice}},
    }};
    const std::vector<ExerciseKind> &list = kinds.at(level - 1);
    return list[asked % list.size()];
}

bool isInstructive(const Question &question, Misconception misconception)
{
    // A whole row with nothing to add would only be a shift.
    const bool onlyShifts =
        question.kind == Question::WholeRow && question.answer() == Question{Question::Shift, question.given}.answer();
    return !onlyShifts && question.answer() != question.given &&
           Misconceptions::revealedBy(question).contains(misconception);
}

} // namespace

Question ExerciseGenerator::next(int level)
{
    const auto [kind, misconception] = kindFor(level, m_asked.at(level - 1)++);
    Question question;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        question = draw(kind);
        if (isInstructive(question, misconception) && std::ranges::count(m_recent, question) == 0)
            break;
    }
    m_recent.push_back(question);
    if (m_recent.size() > recentCount)
        m_recent.erase(m_recent.begin());
    return question;
}

Question ExerciseGenerator::again(int level)
{
    --m_asked.at(level - 1);
    return next(level);
}

Question ExerciseGenerator::draw(Question::Kind kind)
{
    Question question{kind, {drawRow()}};
    if (kind == Question::Add)
        shiftZeros(question.given.front());
    if (kind == Question::Turn) {
        // A few different tiles are easier to follow round than many alike.
        Board board(side);
        for (const Tile tile : {2, 4, 8, 16, 32}) {
            const Cell cell = placeRandomTile(board, m_random, Odds::Lesson).cell;
            board.at(cell.row, cell.column) = tile;
        }
        question.given = board.rows();
    }
    if (kind == Question::WholeMove) {
        while (question.given.size() < side)
            question.given.push_back(drawRow());
        question.direction = allDirections[m_random.below(4)];
    }
    return question;
}

Row ExerciseGenerator::drawRow()
{
    // Few different values, so that equal neighbours are common.
    const Tile base = Tile{2} << m_random.below(4);
    const std::array<Tile, 8> choices{0, 0, base, base, base, base * 2, base * 2, base * 4};
    Row row(side);
    for (Tile &tile : row)
        tile = choices[m_random.below(choices.size())];
    return row;
}

QString ExerciseGenerator::instruction(const Question &question)
{
    switch (question.kind) {
    case Question::Shift:
        return tr("Give the row after decale_zeros.");
    case Question::Add:
        return tr("Give the row after addition, before any shift.");
    case Question::WholeRow:
        return tr("Move this row left: shift, add, shift again.");
    case Question::Turn:
        return tr("Give the grid after one clockwise quarter turn.");
    case Question::WholeMove:
        break;
    }
    return tr("Move the whole grid %1, with no new tile.").arg(Narration::directionName(question.direction));
}

} // namespace atelier
