#include "tests/app/TestApp.h"

#include <QTest>

using namespace atelier;

namespace {

constexpr auto example = "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0";

QJsonObject playSome(Play &play)
{
    for (int count = 0; count < 3; ++count)
        play.moveAnywhere();
    return play.game()->saved().toJson();
}

/// Every game that the window's buttons lead to.
QList<QJsonObject> reachableGames(Play &play)
{
    QList<QJsonObject> games{play.game()->saved().toJson()};
    const QStringList putAway = play.keeper()->earlier().names();
    for (const GameSummary &game : play.keeper()->atHand()) {
        // Taking up another game of its size would move a paused one, so it is only read.
        games << play.keeper()->load(game.name).value().toJson();
    }
    for (const GameEntry &other : play.keeper()->others()) {
        play.keeper()->takeUp(other.name);
        games << play.game()->saved().toJson();
    }
    for (const QString &name : putAway) {
        play.keeper()->takeUp(name);
        games << play.game()->saved().toJson();
    }
    return games;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void anArrowInAWinningMoveShowsItsEndAndPlaysNothing()
    {
        TestApp app;
        Play &play = app.launchOn("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", true);
        play.move(QmlDirection::Left);
        play.move(QmlDirection::Down);
        QCOMPARE(play.verdict(), Play::Won);
        QVERIFY(play.stepper()->atEnd());
        QCOMPARE(play.game()->moveCount(), 1);
    }

    void theScoreAndTheVerdictWaitForTheirStep()
    {
        TestApp app;
        Play &play = app.launchOn("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", true);
        play.move(QmlDirection::Left);
        play.stepper()->goToStep(1);
        QCOMPARE(play.shownScore(), 0);
        play.stepper()->goToStep(13);
        QCOMPARE(play.shownScore(), 2048);
        QCOMPARE(play.verdict(), Play::None);
        play.stepper()->next();
        QCOMPARE(play.verdict(), Play::Won);
        play.dismissVerdict();
        play.undo();
        play.redo();
        QCOMPARE(play.verdict(), Play::None);
    }

    void steppingEndsWhereNormalPlayDoes()
    {
        TestApp app;
        Play &play = app.launchOn(example, true);
        Game plain = play.game()->current();
        Random random(8);
        for (int count = 0; count < 40 && play.verdict() == Play::None; ++count) {
            const auto direction = QmlDirection::Value(random.below(4));
            play.move(direction);
            atelier::play(plain, allDirections[direction]);
            play.stepper()->setByLine(count % 2 == 0);
            play.stepper()->seek(random.below(play.stepper()->lastPosition()));
            QCOMPARE(play.game()->current(), plain);
        }
        play.finishMove();
        QCOMPARE(play.stepper()->board()->board(), plain.board);
    }

    void undoInMidMoveCancelsThatMoveAlone()
    {
        TestApp app;
        Play &play = app.launchOn("2 4 8/0 0 0/0 0 0", true);
        play.move(QmlDirection::Down);
        play.stepper()->next();
        play.undo();
        QCOMPARE(play.boardText(), "[[2,4,8],[0,0,0],[0,0,0]]");
        app.launchOn("0 8 16/16 32 64/8 16 0", true);
        play.move(QmlDirection::Right);
        play.move(QmlDirection::Right);
        QVERIFY(!play.stepper()->trace().spawn);
        play.undo();
        QCOMPARE(play.game()->moveCount(), 1);
    }

    void anExampleSparesTheSavedGameTheBestScoreAndTheSettings()
    {
        TestApp app;
        Play &play = app.launch();
        play.restart(5, "classic", 3);
        while (play.game()->score() == 0)
            play.moveAnywhere();
        const Game ordinary = play.game()->current();
        app.launch(
            {.language = "fr",
             .wish = LaunchOptions::Wish::Example,
             .setup = {5, Odds::Classic, 1, BoardText::parse("512 512 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0")},
             .teach = true});
        play.move(QmlDirection::Left);
        play.finishMove();
        app.launch();
        QCOMPARE(play.game()->current(), ordinary);
        QCOMPARE(play.keeper()->best(), ordinary.score);
        QVERIFY(!app->settings()->teaching && app->settings()->language.isEmpty());
        play.keeper()->takeUp("example.json");
        QCOMPARE(play.game()->score(), 1024);
        app.launch({.wish = LaunchOptions::Wish::Variant, .setup = {.size = 3}});
        QCOMPARE(play.game()->size(), 3);
        QCOMPARE(app.launch().game()->current(), ordinary);
    }

    void noRouteLosesAGameWithMoves()
    {
        TestApp app;
        using Wish = LaunchOptions::Wish;
        Play &play = app.launch();
        Seed seed = 0;
        const std::vector<std::function<void()>> routes{
            [&] { play.openBoard(example); },
            [&] { play.restart(4, "lesson", ++seed); },
            [&] { play.restart(6, "classic", ++seed); },
            [&] { app.launchOn(example); },
            [&] { app.launch({.wish = Wish::Example, .setup = {.seed = ++seed}}); },
            [&] {
                app.launch({.wish = Wish::Variant, .setup = {.size = 7 + static_cast<int>(++seed % 2), .seed = seed}});
            }};
        QList<QJsonObject> played{playSome(play)};
        for (const auto &first : routes) {
            for (const auto &second : routes) {
                for (const auto &route : {first, second}) {
                    route();
                    // A size that resumes a saved game goes on with it.
                    played.removeOne(play.game()->saved().toJson());
                    played << playSome(play);
                }
            }
        }
        // Going back loses none either.
        for (int round = 0; round < 2; ++round) {
            const QList<QJsonObject> found = reachableGames(app.launch());
            for (const QJsonObject &game : played)
                QVERIFY(found.contains(game));
        }
    }

    void aRestartFromAnExampleIsThePlayersOwnGame()
    {
        TestApp app;
        Play &play = app.launch();
        play.openBoard(example);
        play.restart(4, "lesson", 3);
        const QJsonObject own = playSome(play);
        play.openBoard(example);
        QVERIFY(play.keeper()->earlier().names().isEmpty());
        QCOMPARE(app.launch().game()->saved().toJson(), own);
    }

    void undoneMovesAreKeptEvenWhereNothingCanBeWritten()
    {
        TestApp app;
        QFile obstacle(app.directory.filePath("earlier"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        Play &play = app.launch();
        play.moveAnywhere();
        play.undo();
        const QJsonObject game = play.game()->saved().toJson();
        play.restart(4, "lesson", 3);
        QVERIFY(app->notices()->lasting());
        QVERIFY(reachableGames(play).contains(game));
    }

    void aHintForAnOldBoardIsDropped()
    {
        TestApp app;
        Play &play = app.launchOn(example);
        CoachController &coach = *app->coach();
        coach.hint();
        play.openBoard("2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0");
        QSet<int> shown;
        connect(&coach, &CoachController::changed, this, [&] { shown << coach.direction(); });
        coach.hint();
        QTRY_COMPARE_WITH_TIMEOUT(coach.direction(), QmlDirection::Down, 60000);
        QCOMPARE(shown, (QSet<int>{QmlDirection::None, QmlDirection::Down}));
        QCOMPARE(coach.reason(), "It is the only move that moves anything.");
        coach.disconnect(this);
        play.move(QmlDirection::Down);
        QCOMPARE(coach.direction(), QmlDirection::None);
    }

    void autoplayIsUndoableAndSetsNoBestScore()
    {
        TestApp app;
        Play &play = app.launch();
        app->settings()->autoplayPace = 4;
        app->coach()->setAutoplaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(play.game()->score() > 20, 60000);
        const int moves = play.game()->moveCount();
        play.undo();
        QVERIFY(!app->coach()->autoplaying());
        QCOMPARE(play.game()->moveCount(), moves - 1);
        app.launch().moveAnywhere();
        QCOMPARE(play.keeper()->best(), 0);
    }
};

QTEST_MAIN(PlayTest)
#include "PlayTest.moc"
