#include "core/storage/SavedGame.h"
#include "tests/fuzz/Fuzzer.h"

#include <QJsonDocument>

using namespace atelier;

namespace {

void requireKept(const SavedGame &game)
{
    const QJsonObject written = QJsonDocument::fromJson(QJsonDocument(game.toJson()).toJson()).object();
    const auto again = SavedGame::fromJson(written);
    require(again && again->history.current().board == game.history.current().board && again->toJson() == written,
            "a game that was opened can be saved and opened again");
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    QJsonObject object = QJsonDocument::fromJson(bytesOf(data, size)).object();
    auto game = SavedGame::fromJson(object);
    if (!game) {
        // Chance seldom makes a board agree with its moves. A game that has not begun always does.
        object["moves"] = "";
        object["cursor"] = 0;
        object["score"] = 0;
        object["board"] = object.value("start");
        game = SavedGame::fromJson(object);
    }
    if (!game)
        return 0;
    requireKept(*game);
    for (const Direction direction : {Direction::Left, Direction::Down, Direction::Right, Direction::Up}) {
        game->history.play(direction);
        requireKept(*game);
    }
    game->history.seek(0);
    requireKept(*game);
    return 0;
}
