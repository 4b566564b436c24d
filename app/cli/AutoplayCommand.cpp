#include "app/cli/CoachCommands.h"
#include "app/cli/GameCommands.h"
#include "app/cli/Output.h"
#include "app/coach/CoachText.h"
#include "core/coach/Autoplay.h"
#include "core/storage/InputError.h"

#include <QJsonObject>
#include <QThread>

#include <algorithm>
#include <bit>

namespace atelier::cli {
namespace {

using coach::GameResult;

struct AutoplayCommand {
    Q_DECLARE_TR_FUNCTIONS(AutoplayCommand)

public:
    static constexpr int maxGames = 100'000;
    static constexpr Tile largestUntil = Tile{1} << 30;
    /// From this size the coach can play for hours without losing, so a game needs a tile to stop at.
    static constexpr int endlessSize = 6;
    static constexpr Tile usualUntil = 16384;

    static std::optional<Tile> until(const Arguments &arguments)
    {
        if (!arguments.has("until"))
            return arguments.size() >= endlessSize ? std::optional(usualUntil) : std::nullopt;
        const Tile tile = arguments.text("until").toULongLong();
        if (tile < 2 || tile > largestUntil || !std::has_single_bit(tile)) {
            throw InputError(tr("--until takes a tile, which is a power of two from 2 to %1, not “%2”.")
                                 .arg(QString::number(largestUntil), arguments.text("until")));
        }
        return tile;
    }

    static std::vector<GameResult> playShowingProgress(const coach::Series &series, int threads)
    {
        const auto show = [&](int finished) {
            CoachCommands::showProgress(tr("Games played: %1 of %2").arg(finished).arg(series.games));
        };
        show(0);
        auto results = coach::playSeries(series, threads, show);
        CoachCommands::showProgress({});
        return results;
    }

    /// Game by game: a single document for a long series would take more memory than the search.
    static void printAsJson(const std::vector<GameResult> &results)
    {
        const char *before = "{\"games\":[";
        for (const GameResult &result : results) {
            const QJsonDocument game({{"seed", static_cast<qint64>(result.seed)},
                                      {"largest", static_cast<qint64>(result.largest)},
                                      {"score", static_cast<qint64>(result.score)},
                                      {"moves", result.moves}});
            std::fputs(std::exchange(before, ","), stdout);
            std::fputs(game.toJson(QJsonDocument::Compact).constData(), stdout);
        }
        print("]}");
    }

    static void printText(const coach::Series &series, const std::vector<GameResult> &results)
    {
        const auto games = static_cast<double>(results.size());
        double score = 0;
        double moves = 0;
        for (const GameResult &result : results) {
            score += static_cast<double>(result.score);
            moves += result.moves;
        }
        print(tr("Games played: %1").arg(results.size()));
        if (series.until)
            print(tr("Games are stopped at the tile %1.").arg(*series.until));
        print(tr("Average score: %1").arg(qRound64(score / games)));
        print(tr("Best score: %1").arg(std::ranges::max(results, {}, &GameResult::score).score));
        print(tr("Average number of moves: %1").arg(qRound64(moves / games)) + '\n');

        const auto [worst, best] = std::ranges::minmax(results, {}, &GameResult::largest);
        QList<QStringList> table{{tr("Tile reached"), tr("Games"), tr("Share")}};
        for (Tile tile = std::min(worst.largest, winningTile(series.size)); tile <= best.largest; tile *= 2) {
            const auto count = std::ranges::count_if(results, [&](const auto &game) { return game.largest >= tile; });
            table.append({QString::number(tile), QString::number(count), CoachText::percent(count / games)});
        }
        CoachCommands::printColumns(table);
    }

    static int run(const Arguments &arguments)
    {
        const coach::Series series{static_cast<int>(arguments.integer("games", 1, maxGames)),
                                   arguments.seed(),
                                   arguments.odds(),
                                   CoachCommands::level(arguments),
                                   until(arguments),
                                   arguments.size()};
        const int threads = arguments.has("threads") ? static_cast<int>(arguments.integer("threads", 1, 1024))
                                                     : QThread::idealThreadCount();
        const std::vector<GameResult> results = playShowingProgress(series, threads);
        if (arguments.has("json"))
            printAsJson(results);
        else
            printText(series, results);
        return Done;
    }
};

} // namespace

Command autoplayCommand()
{
    return {
        "--games N --seed N [options]",
        AutoplayCommand::tr("Let the coach play games, and count the tiles that it reaches."),
        {{"games", "N", AutoplayCommand::tr("How many games, from 1 to %1").arg(AutoplayCommand::maxGames)},
         Arguments::seedOption(),
         {"until", AutoplayCommand::tr("TILE"),
          AutoplayCommand::tr("Stop each game at this tile (default: none, or %1 from %2×%2 up)")
              .arg(AutoplayCommand::usualUntil)
              .arg(AutoplayCommand::endlessSize)},
         Arguments::sizeOption(),
         Arguments::oddsOption(),
         CoachCommands::levelOption(),
         {"threads", "N",
          AutoplayCommand::tr("Games played at once (default: one a core; never more than %1)").arg(coach::maxThreads)},
         Arguments::jsonOption()},
        AutoplayCommand::run};
}

} // namespace atelier::cli
