#include "core/coach/Autoplay.h"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>

namespace atelier::coach {
namespace {

GameResult playGame(Coach &coach, const Series &series, Seed seed)
{
    Game game = startGame({.odds = series.odds, .seed = seed});
    int moves = 0;
    while (!series.until || game.board.largest() < *series.until) {
        const auto move = coach.choose(game.board, game.odds, series.level);
        if (!move)
            break;
        play(game, *move);
        ++moves;
    }
    return {seed, game.board.largest(), game.score, moves};
}

} // namespace

Seed seedOfGame(Seed seriesSeed, int index)
{
    // An odd stride comes back to a seed only after all the others.
    return seriesSeed + static_cast<Seed>(index) * 0x9E3779B9U;
}

std::vector<GameResult> playSeries(const Series &series, int threads, const std::function<void(int)> &onProgress)
{
    std::vector<GameResult> results(series.games);
    std::atomic<int> next = 0;
    std::mutex progressMutex;
    int finished = 0;
    const auto work = [&] {
        Coach coach;
        for (int index = next++; index < series.games; index = next++) {
            results[index] = playGame(coach, series, seedOfGame(series.seed, index));
            const std::lock_guard lock(progressMutex);
            if (onProgress)
                onProgress(++finished);
        }
    };
    std::vector<std::thread> others;
    try {
        for (int count = 1; count < std::min({threads, series.games, maxThreads}); ++count)
            others.emplace_back(work);
    } catch (const std::system_error &) {
        // The system allows no more threads: those that started play all the games.
    }
    work();
    for (std::thread &thread : others)
        thread.join();
    return results;
}

} // namespace atelier::coach
