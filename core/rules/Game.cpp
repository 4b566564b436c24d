#include "core/rules/Game.h"

namespace atelier {

Game startGame(const Setup &setup, std::vector<Spawn> *spawns)
{
    Game game{setup.start ? *setup.start : Board(setup.size), 0, Random(setup.seed), setup.odds};
    const int openingTiles = setup.start ? 0 : 2;
    for (int count = 0; count < openingTiles; ++count) {
        const Spawn spawn = placeRandomTile(game.board, game.random, game.odds);
        if (spawns)
            spawns->push_back(spawn);
    }
    return game;
}

Tile winningTile(int size)
{
    return size == 3 ? 512 : 2048;
}

bool isWon(const Board &board)
{
    return board.largest() >= winningTile(board.size());
}

bool allowsNoMove(const Board &board)
{
    return board.isEmpty() || isDead(board);
}

} // namespace atelier
