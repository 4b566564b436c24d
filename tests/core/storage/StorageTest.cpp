#include "core/storage/GameSlots.h"
#include "core/storage/Records.h"

#include <QDir>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace atelier;

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void put(const QString &path, const QByteArray &content)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

SavedGame gameOf(int moves)
{
    SavedGame game = SavedGame::fresh({.size = 8, .seed = 9});
    for (int tried = 0; game.history.cursor() < moves; ++tried)
        game.history.play(allDirections[tried % 4]);
    return game;
}

QByteArray savedWith(const QString &key, const QJsonValue &value)
{
    QJsonObject object = gameOf(5).toJson();
    object["format"] = DataFolder::format;
    object[key] = value;
    return QJsonDocument(object).toJson();
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void aLongGameComesBackWholeFromASmallFile()
    {
        const QTemporaryDir directory;
        SavedGame game = gameOf(100000);
        game.history.seek(99990);
        game.winSeen = true;
        DataFolder folder(directory.path());
        {
            GameSlots writer(folder);
            writer.claimFirstFree(false);
            writer.save(game);
        }
        QVERIFY(QFileInfo(directory.filePath("game.json")).size() < 101000);
        GameSlots reader(folder);
        reader.claimFirstFree(false);
        const SavedGame loaded = reader.load().value();
        QCOMPARE(loaded.history.current(), game.history.current());
        QCOMPARE(loaded.history.moves(), game.history.moves());
        QVERIFY(loaded.winSeen && loaded.history.canRedo());
    }

    void filesOfEveryReleasedFormatOpen()
    {
        const QFileInfoList formats = QDir(QFINDTESTDATA("formats")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(formats.size(), DataFolder::format);
        for (const QFileInfo &format : formats) {
            const QTemporaryDir directory;
            for (const QFileInfo &file : QDir(format.filePath()).entryInfoList(QDir::Files))
                put(directory.filePath(file.fileName()), contentOf(file.filePath()));
            DataFolder folder(directory.path());
            GameSlots games(folder);
            games.claimFirstFree(false);
            QCOMPARE(games.load().value().history.cursor(), 11);
            QVERIFY(games.load().value().history.canRedo());
            games.claimFirstFree(true);
            QCOMPARE(games.load().value().history.current().board.largest(), 2048);
            QCOMPARE(Records(folder, "best-scores.json").value("4-lesson"), 20480);
            QCOMPARE(Records(folder, "settings.json").value("theme"), "dark");
            QCOMPARE(Records(folder, "progress.json").value("lesson/done/grid"), true);
        }
    }

    void aFileThatCannotBeUsedIsKeptAside_data()
    {
        using Problem = DataFolder::Problem;
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<Problem>("problem");
        QTest::newRow("empty") << QByteArray() << Problem::Damaged;
        QTest::newRow("all zeros") << QByteArray(300, '\0') << Problem::Damaged;
        QTest::newRow("cut short") << savedWith("seed", 9).left(80) << Problem::Damaged;
        QTest::newRow("another seed") << savedWith("seed", 10) << Problem::Damaged;
        QTest::newRow("wrong size") << savedWith("size", 99) << Problem::Damaged;
        QTest::newRow("wrong letter") << savedWith("moves", "LDRUX") << Problem::Damaged;
        QTest::newRow("cursor past the end") << savedWith("cursor", 6) << Problem::Damaged;
        QTest::newRow("newer") << savedWith("format", DataFolder::format + 1) << Problem::Newer;
    }

    void aFileThatCannotBeUsedIsKeptAside()
    {
        QFETCH(QByteArray, content);
        QFETCH(DataFolder::Problem, problem);
        const QTemporaryDir directory;
        put(directory.filePath("game.json"), content);
        put(directory.filePath("game.json.kept-1"), "earlier");
        DataFolder folder(directory.path());
        const QSignalSpy problems(&folder, &DataFolder::problemFound);
        GameSlots games(folder);
        games.claimFirstFree(false);
        QVERIFY(!games.load());
        games.save(gameOf(1));
        QVERIFY(folder.flush());
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0], (QVariantList{QVariant::fromValue(problem), directory.filePath("game.json.kept-2")}));
        QCOMPARE(contentOf(directory.filePath("game.json.kept-2")), content);
        QCOMPARE(contentOf(directory.filePath("game.json.kept-1")), "earlier");
    }

    void aFolderThatCannotBeWrittenIsReportedOnceAndTriedAgain()
    {
        const QTemporaryDir directory;
        put(directory.filePath("blocker"), "");
        DataFolder folder(directory.filePath("blocker/data"));
        const QSignalSpy problems(&folder, &DataFolder::problemFound);
        GameSlots games(folder);
        games.claimFirstFree(false);
        games.save(gameOf(3));
        games.claimFirstFree(true);
        games.save(gameOf(1));
        games.claimFirstFree(false);
        QCOMPARE(games.load().value().history.cursor(), 3);
        QCOMPARE(problems.size(), 1);
        QVERIFY(QFile::remove(directory.filePath("blocker")));
        QVERIFY(folder.flush());
        QVERIFY(QFile::exists(folder.pathOf("game.json")) && QFile::exists(folder.pathOf("example.json")));
    }

    void onlyALivingWindowsLockIsRespected()
    {
        const QTemporaryDir directory;
        DataFolder folder(directory.path());
        put(folder.pathOf("game.json.lock"), "");
        put(folder.pathOf("best-scores.json.lock"), "");
        QTest::qSleep(200);
        GameSlots first(folder);
        QVERIFY(first.claim({}));
        Records(folder, "best-scores.json").raise("4-lesson", 8);
        QVERIFY(folder.flush());
        QTest::qSleep(200);
        QVERIFY(!GameSlots(folder).claim({}));
    }

    void twoWindowsLoseNeitherGameNorBestScore()
    {
        const QTemporaryDir directory;
        DataFolder first(directory.path());
        DataFolder second(directory.path());
        GameSlots firstGames(first);
        GameSlots secondGames(second);
        firstGames.claimFirstFree(false);
        secondGames.claimFirstFree(false);
        QCOMPARE(secondGames.current().fileName(), "game-2.json");
        QVERIFY(!secondGames.claim(firstGames.current()));
        secondGames.save(gameOf(2));

        Records firstBest(first, "best-scores.json");
        Records secondBest(second, "best-scores.json");
        firstBest.raise("4-lesson", 900);
        secondBest.raise("4-lesson", 100);
        secondBest.raise("5-lesson", 50);
        QVERIFY(first.flush() && second.flush());
        const Records merged(first, "best-scores.json");
        QCOMPARE(merged.value("4-lesson"), 900);
        QCOMPARE(merged.value("5-lesson"), 50);
        QCOMPARE(firstGames.others(), QList<Slot>{secondGames.current()});
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "StorageTest.moc"
