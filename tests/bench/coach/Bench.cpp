// Plays the games of `autoplay --odds classic` on one thread, and prints the figures of the developers' coach page.

#include "core/coach/Autoplay.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <numeric>
#include <string>

using namespace atelier;
using namespace atelier::coach;

namespace {

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct Tally {
    /// Of each hint, its risks included.
    std::vector<double> hintSeconds;
    std::map<Tile, int> largestTiles;
    std::map<int, int> depths;
};

void playGame(const Series &series, Seed seed, Tally &tally)
{
    Coach coach;
    Game game = startGame({.size = series.size, .odds = series.odds, .seed = seed});
    while (game.board.largest() < series.until) {
        const double start = processorSeconds();
        const auto advice = coach.advise(game.board, game.odds, series.level);
        if (!advice || !advice->move)
            break;
        tally.hintSeconds.push_back(processorSeconds() - start);
        ++tally.depths[advice->depth];
        play(game, *advice->move);
    }
    ++tally.largestTiles[game.board.largest()];
    std::printf("Seed %u: tile %s, score %s, after %.0f s\n", seed, std::to_string(game.board.largest()).c_str(),
                std::to_string(game.score).c_str(), processorSeconds());
    std::fflush(stdout);
}

void report(Tally &tally, int games)
{
    std::vector<double> &times = tally.hintSeconds;
    std::ranges::sort(times);
    const auto hints = static_cast<double>(times.size());
    const double total = std::accumulate(times.begin(), times.end(), 0.0);
    std::printf("Hints: %.0f; ms each: mean %.3f, 99th percentile %.3f, longest %.3f; s a game: %.3f\nDepths:", hints,
                1e3 * total / hints, 1e3 * times[times.size() * 99 / 100], 1e3 * times.back(), total / games);
    for (const auto &[depth, count] : tally.depths)
        std::printf(" %d (%.1f%%)", depth, 100 * count / hints);
    std::printf("\n");
    int reached = games;
    for (const auto &[tile, count] : tally.largestTiles) {
        std::printf("Reached %s: %d of %d\n", std::to_string(tile).c_str(), reached, games);
        reached -= count;
    }
}

} // namespace

int main(int argc, char **argv)
{
    const std::vector<std::string> words(argv, argv + argc);
    const auto number = [&](int index) { return std::strtoll(argv[index], nullptr, 10); };
    const int size = argc == 6 ? static_cast<int>(number(5)) : Board::defaultSize;
    if (argc < 5 || argc > 6 || (words[1] != "fast" && words[1] != "strong") || number(2) < 1 || number(4) < 8 ||
        size < Board::minSize || size > Board::maxSize) {
        std::fputs("Usage: coach-bench fast|strong GAMES SEED UNTIL [SIZE]\n", stderr);
        return 2;
    }
    const Series series{static_cast<int>(number(2)),
                        static_cast<Seed>(number(3)),
                        Odds::Classic,
                        words[1] == "fast" ? Level::Fast : Level::Strong,
                        number(4),
                        size};
    Tally tally;
    for (int index = 0; index < series.games; ++index)
        playGame(series, seedOfGame(series.seed, index), tally);
    report(tally, series.games);
}
