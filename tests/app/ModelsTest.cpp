#include "app/App.h"
#include "app/lesson/Lesson.h"
#include "app/models/CountModel.h"
#include "app/teaching/CodeFollower.h"
#include "app/teaching/Quiz.h"
#include "core/storage/BoardText.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace atelier;

namespace {

enum { Left, Down, Right, Up };
constexpr auto example = "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0";

QVariant roleOf(const BoardModel &model, int cell, BoardModel::Role role)
{
    return model.data(model.index(cell), role);
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

    Play &launch(LaunchOptions options = {})
    {
        m_app.reset();
        options.dataFolder = m_directory->path();
        return *m_app.emplace(options).play();
    }

    Play &launchOn(const QString &board, bool teach = false)
    {
        return launch({.wish = LaunchOptions::Wish::Example,
                       .setup = {.seed = 1, .start = BoardText::parse(board)},
                       .teach = teach});
    }

    static QJsonObject playSome(Play &play)
    {
        for (int count = 0; count < 3; ++count)
            play.moveAnywhere();
        return play.game()->saved().toJson();
    }

    /// Every game that the window's buttons lead to.
    static QList<QJsonObject> reachableGames(Play &play)
    {
        QList<QJsonObject> games{play.game()->saved().toJson()};
        const QVariantList earlier = play.keeper()->earlier();
        for (const QVariant &other : play.keeper()->others()) {
            play.switchTo(other.toMap()["file"].toString());
            games << play.game()->saved().toJson();
        }
        for (const QVariant &game : earlier) {
            play.takeUp(game.toMap()["value"].toString());
            games << play.game()->saved().toJson();
        }
        return games;
    }

    std::optional<QTemporaryDir> m_directory;
    std::optional<App> m_app;

private slots:
    void init() { m_directory.emplace(); }
    void cleanup() { m_app.reset(); }

    void theListModelKeepsItsContractAndIsResetOnlyForANewSize()
    {
        GameModel game;
        const QAbstractItemModelTester tester(&game);
        const QSignalSpy resets(&game, &GameModel::modelReset);
        game.newGame(5, "classic", 3);
        for (int move = 0; move < 60; ++move)
            game.move(move % 4);
        game.undo();
        game.redo();
        QCOMPARE(game.rowCount(), 25);
        QCOMPARE(resets.size(), 1);
    }

    void aViewIsToldOfEveryChangeAndOfNothingElse()
    {
        GameModel game;
        game.newGame(5, "classic", 3);
        const QList<int> roles = game.roleNames().keys();
        QMap<std::pair<int, int>, QVariant> known;
        for (int cell = 0; cell < game.rowCount(); ++cell) {
            for (const int role : roles)
                known[{cell, role}] = game.data(game.index(cell), role);
        }
        connect(&game, &GameModel::dataChanged,
                [&](const QModelIndex &cell, const QModelIndex &, const QList<int> &told) {
                    for (const int role : told)
                        QVERIFY(std::exchange(known[{cell.row(), role}], cell.data(role)) != cell.data(role));
                });
        for (int move = 0; move < 60; ++move) {
            if (move % 5 == 4)
                game.undo();
            else
                game.move(move % 4);
            for (auto entry = known.cbegin(); entry != known.cend(); ++entry)
                QCOMPARE(entry.value(), game.data(game.index(entry.key().first), entry.key().second));
        }
    }

    void aCountChangesWithoutAReset()
    {
        CountModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &CountModel::modelReset);
        for (const int count : {3, 3, 7, 1, -2, 4}) {
            model.setCount(count);
            QCOMPARE(model.rowCount(), std::max(0, count));
        }
        QVERIFY(resets.isEmpty());
    }

    void cellsSayWhereTheirTilesCameFrom()
    {
        GameModel game;
        game.startFrom("0 2 2/0 0 4/0 0 0", 1);
        game.move(Left);
        QCOMPARE(roleOf(game, 0, BoardModel::SourceRole), 1);
        QCOMPARE(roleOf(game, 0, BoardModel::SecondSourceRole), 2);
        QCOMPARE(roleOf(game, 0, BoardModel::SlidingValueRole), 2.0);
        QCOMPARE(roleOf(game, 3, BoardModel::SourceRole), 5);
        const int spawned = game.board().indexOf(game.lastMove()->spawn->cell);
        QCOMPARE(roleOf(game, spawned, BoardModel::SpawnedRole), true);
        game.undo();
        QCOMPARE(roleOf(game, 2, BoardModel::SourceRole), 0);
        QVERIFY(roleOf(game, spawned, BoardModel::VanishedRole).toInt() > 0);
        const QSignalSpy nudges(&game, &GameModel::blocked);
        game.startFrom("2 4 0/0 0 0/0 0 0", 1);
        QVERIFY(!game.move(Left) && !game.canUndo());
        QCOMPARE(nudges.size(), 1);
    }

    void anArrowInAWinningMoveShowsItsEndAndPlaysNothing()
    {
        Play &play = launchOn("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", true);
        play.move(Left);
        play.move(Down);
        QCOMPARE(play.verdict(), "won");
        QVERIFY(play.stepper()->atEnd());
        QCOMPARE(play.game()->moveCount(), 1);
    }

    void theScoreAndTheVerdictWaitForTheirStep()
    {
        Play &play = launchOn("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", true);
        play.move(Left);
        play.stepper()->goToStep(1);
        QCOMPARE(play.shownScore(), 0);
        play.stepper()->goToStep(13);
        QCOMPARE(play.shownScore(), 2048);
        QCOMPARE(play.verdict(), "");
        play.stepper()->next();
        QCOMPARE(play.verdict(), "won");
        play.dismissVerdict();
        play.undo();
        play.redo();
        QCOMPARE(play.verdict(), "");
    }

    void steppingEndsWhereNormalPlayDoes()
    {
        Play &play = launchOn(example, true);
        Game plain = play.game()->current();
        Random random(8);
        for (int count = 0; count < 40 && play.verdict().isEmpty(); ++count) {
            const int direction = random.below(4);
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
        Play &play = launchOn("2 4 8/0 0 0/0 0 0", true);
        play.move(Down);
        play.stepper()->next();
        play.undo();
        QCOMPARE(play.boardText(), "[[2,4,8],[0,0,0],[0,0,0]]");
        launchOn("0 8 16/16 32 64/8 16 0", true);
        play.move(Right);
        play.move(Right);
        QVERIFY(!play.stepper()->trace().spawn);
        play.undo();
        QCOMPARE(play.game()->moveCount(), 1);
    }

    void anExampleSparesTheSavedGameTheBestScoreAndTheSettings()
    {
        Play &play = launch();
        play.restart(5, "classic", 3);
        while (play.game()->score() == 0)
            play.moveAnywhere();
        const Game ordinary = play.game()->current();
        launch(
            {.language = "fr",
             .wish = LaunchOptions::Wish::Example,
             .setup = {5, Odds::Classic, 1, BoardText::parse("512 512 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0")},
             .teach = true});
        play.move(Left);
        play.finishMove();
        launch();
        QCOMPARE(play.game()->current(), ordinary);
        QCOMPARE(play.keeper()->best(), ordinary.score);
        QVERIFY(!m_app->settings()->teaching && m_app->settings()->language.isEmpty());
        play.switchTo("example.json");
        QCOMPARE(play.game()->score(), 1024);
        launch({.wish = LaunchOptions::Wish::Variant, .setup = {.size = 3}});
        QCOMPARE(play.game()->size(), 3);
        QCOMPARE(launch().game()->current(), ordinary);
    }

    void noRouteLosesAGameWithMoves()
    {
        using Wish = LaunchOptions::Wish;
        Play &play = launch();
        Seed seed = 0;
        const std::vector<std::function<void()>> routes{
            [&] { play.openBoard(example); },
            [&] { play.restart(4, "lesson", ++seed); },
            [&] { play.restart(6, "classic", ++seed); },
            [&] { launchOn(example); },
            [&] { launch({.wish = Wish::Example, .setup = {.seed = ++seed}}); },
            [&] {
                launch({.wish = Wish::Variant, .setup = {.size = 7 + static_cast<int>(++seed % 2), .seed = seed}});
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
            const QList<QJsonObject> found = reachableGames(launch());
            for (const QJsonObject &game : played)
                QVERIFY(found.contains(game));
        }
    }

    void aRestartFromAnExampleIsThePlayersOwnGame()
    {
        Play &play = launch();
        play.openBoard(example);
        play.restart(4, "lesson", 3);
        const QJsonObject own = playSome(play);
        play.openBoard(example);
        QVERIFY(!play.keeper()->hasEarlier());
        QCOMPARE(launch().game()->saved().toJson(), own);
    }

    void undoneMovesAreKeptEvenWhereNothingCanBeWritten()
    {
        QFile obstacle(m_directory->filePath("earlier"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        Play &play = launch();
        play.moveAnywhere();
        play.undo();
        const QJsonObject game = play.game()->saved().toJson();
        play.restart(5, "lesson", 3);
        QVERIFY(m_app->notices()->lasting());
        QVERIFY(reachableGames(play).contains(game));
    }

    void aBoardShownOnAGameStartsAGameFromIt()
    {
        GameModel game;
        game.newGame(4, "classic", 3);
        QVERIFY(game.move(Left) || game.move(Right));
        QVERIFY(!game.showText("3").isEmpty() && game.canUndo());
        QCOMPARE(game.showText("2 2 0/0 0 0/0 0 0"), "");
        QVERIFY(!game.canUndo() && game.givenBoard() && game.move(Left));
        QCOMPARE(game.score(), 4);
        game.undo();
        QCOMPARE(game.text(), "[[2,2,0],[0,0,0],[0,0,0]]");
        game.show(BoardText::parse(example));
        QCOMPARE(SavedGame::fromJson(game.saved().toJson())->history.current().board, BoardText::parse(example));
        QCOMPARE(game.oddsName(), "classic");
    }

    void anAlertOutlastsEveryOtherMessage()
    {
        launch();
        Notices &notices = *m_app->notices();
        notices.inform("copied");
        notices.alert("lost");
        notices.alert("lost");
        QCOMPARE(notices.text(), "lost");
        notices.warn("refused");
        QVERIFY(notices.text() == "refused" && !notices.lasting());
        notices.dropReplies();
        QVERIFY(notices.text() == "lost" && notices.lasting());
        notices.dismiss();
        QCOMPARE(notices.text(), "");
    }

    void codeAndOverlaysFollowTheLine()
    {
        MoveStepper stepper;
        CodeFollower code;
        code.setLanguage(QmlCodeLanguage::Python);
        code.setStepper(&stepper);
        stepper.demonstrate("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", Left);
        stepper.goToStep(1);
        stepper.setByLine(true);
        stepper.seek(stepper.position() + 2);
        QCOMPARE(code.property("path"), "deplace_tuiles › addition");
        QCOMPARE(code.property("source").toString().split('\n')[code.property("line").toInt()].trimmed(),
                 "if ligne[n] == ligne[n + 1]:");
        QVERIFY(code.property("variables").toList().contains(QVariantMap{{"name", "ligne"}, {"value", "[2,2,0,0]"}}));
        QCOMPARE(stepper.overlay()["pair"], (QVariantList{0, 1}));
        int sums = 0;
        for (; !stepper.atEnd(); stepper.next())
            sums += static_cast<int>(stepper.overlay()["sums"].toList().size());
        QCOMPARE(sums, 1);
        const QVariantMap last = stepper.overlay();
        stepper.previous();
        QCOMPARE(stepper.rewound(), last);
    }

    void aWrongPredictionMarksItsCells()
    {
        MoveStepper stepper;
        Quiz quiz;
        stepper.demonstrate(example, Left);
        stepper.next();
        quiz.askNextStep(&stepper);
        quiz.answer()->set(0, 8);
        QVERIFY(!quiz.check());
        QCOMPARE(quiz.property("wrongCells"), (QVariantList{0, 2}));
        QVERIFY(quiz.feedback().contains("merged twice"));
        quiz.answer()->bump(0, false);
        quiz.answer()->set(2, 4);
        QVERIFY(quiz.check());
    }

    void onlyVariablesOfTheCodeShownAreListed()
    {
        MoveStepper stepper;
        CodeFollower code;
        code.setStepper(&stepper);
        stepper.demonstrate(example, Down);
        stepper.next();
        const QVariantMap counter{{"name", "t"}, {"value", "0"}};
        code.setLanguage(QmlCodeLanguage::Python);
        QVERIFY(code.property("variables").toList().contains(counter));
        code.setLanguage(QmlCodeLanguage::Pseudo);
        QVERIFY(!code.property("variables").toList().contains(counter));
    }

    void predictionsPassOverEmptyRows()
    {
        MoveStepper stepper;
        Quiz quiz;
        stepper.demonstrate("0 0 0 0/0 2 0 2/0 0 0 0/0 0 0 0", Left);
        quiz.askNextStep(&stepper);
        QCOMPARE(quiz.given(), (QVariantList{0, 2, 0, 2}));
        QCOMPARE(quiz.property("step"), 4);
        stepper.goToStep(6);
        quiz.askNextStep(&stepper);
        QVERIFY(!quiz.asking());
    }

    void aChapterIsDoneOnlyOnceItsQuestionsAreAnswered()
    {
        launch();
        m_app->progress().set("lesson/done/grid", true);
        Lesson lesson;
        while (lesson.next()) {
        }
        // A chapter stored as done stays so, with no answer on record.
        for (int chapter = 0; chapter < lesson.chapters().size(); ++chapter)
            QCOMPARE(lesson.chapters()[chapter].toMap()["done"].toBool(), chapter == 1);
        QCOMPARE(lesson.chapters()[6].toMap()["skipped"], (QVariantList{0, 1}));
        for (const int scene : {0, 1}) {
            lesson.open(6, scene);
            lesson.markAnswered();
            QCOMPARE(lesson.chapters()[6].toMap()["done"].toBool(), scene == 1);
        }
    }

    void lessonProgressIsRememberedUntilReset()
    {
        launch();
        for (Lesson lesson; lesson.chapter() < 2; lesson.next())
            lesson.markAnswered();
        launch();
        Lesson lesson;
        QCOMPARE(lesson.chapter(), 2);
        QVERIFY(lesson.chapters()[1].toMap()["done"].toBool() && !lesson.chapters()[2].toMap()["done"].toBool());
        lesson.resetProgress();
        QVERIFY(lesson.chapter() == 0 && !lesson.chapters()[1].toMap()["done"].toBool());
    }

    void aHintForAnOldBoardIsDropped()
    {
        Play &play = launchOn(example);
        CoachController &adviser = *m_app->adviser();
        adviser.hint();
        play.openBoard("2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0");
        QSet<int> shown;
        connect(&adviser, &CoachController::changed, this, [&] { shown << adviser.direction(); });
        adviser.hint();
        QTRY_COMPARE_WITH_TIMEOUT(adviser.direction(), Down, 60000);
        QCOMPARE(shown, (QSet<int>{-1, Down}));
        QCOMPARE(adviser.reason(), "It is the only move that moves anything.");
        adviser.disconnect(this);
        play.move(Down);
        QCOMPARE(adviser.direction(), -1);
    }

    void autoplayIsUndoableAndSetsNoBestScore()
    {
        Play &play = launch();
        m_app->settings()->autoplayPace = 4;
        m_app->adviser()->setAutoplaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(play.game()->score() > 20, 60000);
        const int moves = play.game()->moveCount();
        play.undo();
        QVERIFY(!m_app->adviser()->autoplaying());
        QCOMPARE(play.game()->moveCount(), moves - 1);
        launch().moveAnywhere();
        QCOMPARE(play.keeper()->best(), 0);
    }
};

QTEST_MAIN(ModelsTest)
#include "ModelsTest.moc"
