#include "app/lesson/DrawExperiment.h"

#include "core/rules/Game.h"

#include <cmath>

namespace atelier {
namespace {

constexpr int size = Board::defaultSize;

Spawn drawByRounding(Random &random)
{
    const auto upTo = [&](int highest) { return static_cast<int>(std::lround(random.unit() * highest)); };
    constexpr int lastChoice = choiceCount(Odds::Lesson) - 1;
    const Cell cell{upTo(size - 1), upTo(size - 1)};
    return {cell, upTo(lastChoice) == lastChoice ? 4U : 2U};
}

} // namespace

void DrawExperiment::run(Method method, double seed, int draws)
{
    Random random(static_cast<Seed>(seed));
    cells.fill(0, Board().cellCount());
    rows.fill(0, size);
    fours = 0;
    for (int draw = 0; draw < draws; ++draw) {
        Board board;
        const Spawn spawn = method == Rounded ? drawByRounding(random) : placeRandomTile(board, random, Odds::Lesson);
        cells[board.indexOf(spawn.cell)] += 1.0 / draws;
        rows[spawn.cell.row] += 1.0 / draws;
        fours += spawn.value == 4 ? 1.0 / draws : 0;
    }
    emit drawn();
}

} // namespace atelier
