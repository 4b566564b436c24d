#pragma once

#include "core/coach/Coach.h"

#include <functional>

namespace atelier::coach {

/// A number of games for the coach to play alone.
struct Series {
    int games = 1;
    Seed seed = 0;
    Odds odds = Odds::Lesson;
    Level level = Level::Strong;
    /// A game stops as soon as it has this tile. Otherwise it goes on until it is lost.
    std::optional<Tile> until{};
    int size = Board::defaultSize;
};

struct GameResult {
    /// The seed that gives this game in the window.
    Seed seed = 0;
    Tile largest = 0;
    Score score = 0;
    int moves = 0;

    bool operator==(const GameResult &) const = default;
};

/// Each thread has its own tables of known boards; this many stay well within the coach's 32 MB.
inline constexpr int maxThreads = 32;

/// The first game has the series' own seed. The others are far apart, so that nearby seeds share no game.
Seed seedOfGame(Seed seriesSeed, int index);

/// The results are in the games' order, and do not depend on `threads`. `onProgress` gets the number of finished
/// games, from any thread but one call at a time.
std::vector<GameResult> playSeries(const Series &series, int threads, const std::function<void(int)> &onProgress = {});

} // namespace atelier::coach
