// Plays the games of `autoplay --odds classic` on one thread, and prints the figures of the coach's manual page.

#include "core/coach/Autoplay.h"
#include "core/coach/Search.h"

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
    std::int64_t movesTried = 0;
    double searchSeconds = 0;
};

void playGame(const Series &series, Seed seed, Tally &tally)
{
    // The coach does not tell how many moves it tried, so a sample of the boards is searched a second time.
    constexpr int sampleEvery = 32;
    Search search(Evaluation::tuned());
    Coach coach;
    Game game = startGame({.odds = series.odds, .seed = seed});
    while (game.board.largest() < series.until) {
        if (tally.hintSeconds.size() % sampleEvery == 0) {
            const double start = processorSeconds();
            const auto verdict = search.run(pack(game.board), game.odds, budgetOf(series.level));
            tally.searchSeconds += processorSeconds() - start;
            tally.movesTried += verdict ? verdict->movesTried : 0;
        }
        const double start = processorSeconds();
        const auto advice = coach.advise(game.board, game.odds, series.level);
        if (!advice || !advice->move)
            break;
        tally.hintSeconds.push_back(processorSeconds() - start);
        ++tally.depths[advice->depth];
        play(game, *advice->move);
    }
    ++tally.largestTiles[game.board.largest()];
}

void report(Tally &tally, int games)
{
    std::vector<double> &times = tally.hintSeconds;
    std::ranges::sort(times);
    const auto hints = static_cast<double>(times.size());
    const double total = std::accumulate(times.begin(), times.end(), 0.0);
    std::printf("Hints: %.0f; ms each: mean %.3f, 99th percentile %.3f, longest %.3f; s a game: %.3f\n", hints,
                1e3 * total / hints, 1e3 * times[times.size() * 99 / 100], 1e3 * times.back(), total / games);
    std::printf("Search: %.0f million moves a second\nDepths:", tally.movesTried / tally.searchSeconds / 1e6);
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
    if (argc != 5 || (words[1] != "fast" && words[1] != "strong") || number(2) < 1 || number(4) < 8) {
        std::fputs("Usage: coach-bench fast|strong GAMES SEED UNTIL\n", stderr);
        return 2;
    }
    const Series series{static_cast<int>(number(2)), static_cast<Seed>(number(3)), Odds::Classic,
                        words[1] == "fast" ? Level::Fast : Level::Strong, number(4)};
    const double start = processorSeconds();
    Evaluation::tuned();
    std::printf("Tables: %.1f ms\n", 1e3 * (processorSeconds() - start));
    Tally tally;
    for (int index = 0; index < series.games; ++index)
        playGame(series, seedOfGame(series.seed, index), tally);
    report(tally, series.games);
}
