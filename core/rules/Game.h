#pragma once

#include "core/rules/Move.h"

namespace atelier {

/// Everything that decides a game, apart from the player's moves.
struct Setup {
    int size = Board::defaultSize;
    Odds odds = Odds::Lesson;
    Seed seed = 0;
    /// A given board, which gets no opening tiles and sets the size.
    std::optional<Board> start{};

    bool operator==(const Setup &) const = default;
};

/// A game at one moment. The generator is part of it, so that repeating an undone move gives the same tile.
struct Game {
    Board board;
    Score score = 0;
    Random random;
    Odds odds = Odds::Lesson;

    bool operator==(const Game &) const = default;
};

/// The lesson's `commence_jeu`. The opening tiles are appended to `spawns` if it is given.
Game startGame(const Setup &setup, std::vector<Spawn> *spawns = nullptr);

/// 2048, or 512 on a 3×3 board, which cannot reach it.
Tile winningTile(int size);
bool isWon(const Board &board);
/// True on a dead board, and on one with no tile at all.
bool allowsNoMove(const Board &board);

/// Moves, then places a tile. Returns that tile, or nothing (and leaves the game as it was) if nothing moved.
template <class Observer = NoObserver>
std::optional<Spawn> play(Game &game, Direction direction, Observer &&observe = {})
{
    const Board before = game.board;
    game.score += moveTiles(game.board, direction, observe);
    observe(Point::MovedTest);
    std::optional<Spawn> spawn;
    if (game.board != before)
        spawn = placeRandomTile(game.board, game.random, game.odds, observe);
    observe(Point::Spawn);
    return spawn;
}

} // namespace atelier
