#include "app/cli/GameCommands.h"
#include "app/cli/Output.h"
#include "core/storage/BoardJson.h"
#include "core/storage/BoardText.h"

#include <QJsonObject>

namespace atelier::cli {
namespace {

struct ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)

public:
    static QJsonArray spawnsAsJson(const std::vector<Spawn> &spawns)
    {
        QJsonArray list;
        for (const auto &[cell, value] : spawns)
            list.append(QJsonObject{{"row", cell.row}, {"column", cell.column}, {"value", static_cast<qint64>(value)}});
        return list;
    }

    static int run(const Arguments &arguments)
    {
        const Setup setup = arguments.setup(arguments.seed());
        std::vector<Spawn> spawns;
        Game game = startGame(setup, &spawns);
        int moves = 0;
        for (const Direction direction : arguments.moves()) {
            if (const auto spawn = play(game, direction)) {
                spawns.push_back(*spawn);
                ++moves;
            }
        }
        if (arguments.has("json")) {
            printJson(QJsonDocument({{"board", toJson(game.board)},
                                     {"score", static_cast<qint64>(game.score)},
                                     {"moves", moves},
                                     {"won", isWon(game.board)},
                                     {"over", isDead(game.board)},
                                     {"spawns", spawnsAsJson(spawns)}}));
            return Done;
        }
        print(BoardText::formatTable(game.board) + '\n');
        print(tr("Score: %1").arg(game.score));
        print(tr("Moves played: %1").arg(moves));
        if (isWon(game.board))
            print(tr("The game is won."));
        if (isDead(game.board))
            print(tr("No move is left."));
        return Done;
    }
};

} // namespace

Command replayCommand()
{
    return {"--seed N --moves LDRU… [options]",
            ReplayCommand::tr("Play a list of moves in the game that a seed gives."),
            {Arguments::seedOption(), Arguments::movesOption(), Arguments::sizeOption(), Arguments::oddsOption(),
             Arguments::boardOption(), Arguments::boardFileOption(), Arguments::jsonOption()},
            ReplayCommand::run};
}

} // namespace atelier::cli
