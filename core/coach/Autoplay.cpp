#include "core/coach/Autoplay.h"

#include "core/coach/Threads.h"

#include <algorithm>
#include <mutex>

namespace atelier::coach {
namespace {

GameResult playGame(Coach &coach, const Series &series, Seed seed)
{
    Game game = startGame({.size = series.size, .odds = series.odds, .seed = seed});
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
    runOnThreads(std::min({threads, series.games, maxThreads}), work);
    return results;
}

} // namespace atelier::coach
