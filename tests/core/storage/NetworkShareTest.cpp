#include "core/storage/AtomicFile.h"
#include "core/storage/GameSlots.h"
#include "core/storage/Records.h"

#include <QDir>
#include <QProcess>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTest>

#include <cerrno>

using namespace atelier;
using namespace std::chrono_literals;

/// Runs with ShareStandIn.cpp preloaded.
class NetworkShareTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_share;

    QString path(const QString &name) const { return m_share->filePath(name); }
    QStringList files() const { return QDir(m_share->path()).entryList(QDir::Files | QDir::Hidden); }
    static void set(const QByteArray &fault, int number) { qputenv("SHARE_" + fault, QByteArray::number(number)); }

    QByteArray contentOf(const QString &name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// As a computer cloned from the same image as this one would leave it.
    void putLock(const QString &name, qint64 process, const QString &host, int ageSeconds)
    {
        QFile::remove(path(name + ".lock"));
        QFile file(path(name + ".lock"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(QByteArray::number(process) + "\natelier2048\n" + host.toUtf8() + '\n' +
                   QSysInfo::machineUniqueId());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-ageSeconds), QFile::FileModificationTime));
    }

    static qint64 endedProcess()
    {
        qint64 id = 0;
        QProcess process;
        connect(&process, &QProcess::started, [&] { id = process.processId(); });
        process.start("true", QStringList());
        process.waitForFinished();
        return id;
    }

private slots:
    void init() { m_share.emplace(); }

    void cleanup()
    {
        for (const QByteArray fault : {"TMPFILE", "LINK", "FLOCK", "SYNC", "RENAME", "RENAME_TIMES"})
            qunsetenv("SHARE_" + fault);
    }

    void theStandInDefeatsQtsOwnSaving()
    {
        set("TMPFILE", ENOENT);
        QVERIFY(!QSaveFile(path("a")).open(QIODevice::WriteOnly));
    }

    void savingSurvives_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<int>("error");
        for (const int error : {ENOENT, EACCES, EINVAL, EIO, EOPNOTSUPP})
            QTest::addRow("no nameless file, %d", error) << QByteArray("TMPFILE") << error;
        QTest::newRow("no link") << QByteArray("LINK") << EPERM;
        QTest::newRow("no sync") << QByteArray("SYNC") << EINVAL;
        QTest::newRow("held for a moment") << QByteArray("RENAME") << EACCES;
    }

    void savingSurvives()
    {
        QFETCH(QByteArray, fault);
        QFETCH(int, error);
        set(fault, error);
        set("RENAME_TIMES", 4);
        AtomicFile::write(path("élève.py"), "old");
        QVERIFY(QFile::setPermissions(path("élève.py"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(QFile::link(path("élève.py"), path("link")));
        AtomicFile::write(path("link"), "new");
        QCOMPARE(contentOf("élève.py"), "new");
        QVERIFY(QFileInfo(path("élève.py")).isExecutable());
        QCOMPARE(files().size(), 2);
    }

    void aFailureKeepsTheOldFileAndNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<int>("error");
        QTest::addColumn<QString>("cause");
        QTest::newRow("full") << QByteArray("SYNC") << ENOSPC << "the disk is full";
        QTest::newRow("quota") << QByteArray("SYNC") << EDQUOT << "your share of it is used up";
        QTest::newRow("unplugged") << QByteArray("SYNC") << EIO << "does not answer";
        QTest::newRow("stale") << QByteArray("SYNC") << ESTALE << "Stale file handle";
        QTest::newRow("held") << QByteArray("RENAME") << EBUSY << "another program holds";
        QTest::newRow("refused") << QByteArray("RENAME") << EACCES << "read-only";
    }

    void aFailureKeepsTheOldFileAndNamesItsCause()
    {
        QFETCH(QByteArray, fault);
        QFETCH(int, error);
        QFETCH(QString, cause);
        AtomicFile::write(path("a.json"), "old");
        set(fault, error);
        DataFolder folder(m_share->path());
        folder.replace("a.json", [](QJsonObject &) {});
        QVERIFY(!folder.flush());
        const QString said = AtomicFile::describe(folder.writeFailure());
        QVERIFY2(said.contains(cause), qPrintable(said));
        QCOMPARE(contentOf("a.json"), "old");
        QCOMPARE(files(), QStringList{"a.json"});
        cleanup();
        QVERIFY(folder.flush());
    }

    void onlyALivingLockIsRespected_data()
    {
        QTest::addColumn<int>("error");
        QTest::newRow("locks that others do not see") << 0;
        QTest::newRow("no locks") << ENOLCK;
    }

    void onlyALivingLockIsRespected()
    {
        QFETCH(int, error);
        set("FLOCK", error);
        DataFolder folder(m_share->path());
        putLock("game.json", endedProcess(), "another-computer", 30);
        QVERIFY(!GameSlots(folder).claim({}));
        putLock("game.json", 1, "another-computer", 70);
        QVERIFY(GameSlots(folder).claim({}));
        for (const char *name : {"game.json", "best-scores.json"})
            putLock(name, endedProcess(), QSysInfo::machineHostName(), 0);
        AtomicFile::write(path("game.json.lock.rmlock"), "");
        {
            GameSlots first(folder);
            QVERIFY(first.claim({}));
            QTest::qSleep(150);
            QVERIFY(!GameSlots(folder).claim({}));
            Records(folder, "best-scores.json").raise("4-lesson", 8);
            QVERIFY(folder.flush());
        }
        QCOMPARE(files(), QStringList{"best-scores.json"});
    }

    void anIdleWindowRenewsItsLock()
    {
        DataFolder folder(m_share->path());
        GameSlots games(folder, 200ms);
        QVERIFY(games.claim({}));
        const QDateTime made = QFileInfo(path("game.json.lock")).lastModified();
        QTRY_VERIFY(QFileInfo(path("game.json.lock")).lastModified() > made);
    }

    void aWindowThatSleptLeavesItsSlotToTheOneThatTookIt()
    {
        DataFolder folder(m_share->path());
        {
            GameSlots games(folder, 20ms);
            QVERIFY(games.claim({}));
            QTest::qSleep(30);
            putLock("game.json", 1, "another-computer", 0);
            AtomicFile::write(path("game.json"), "theirs");
            AtomicFile::write(path("game-2.json"), "earlier");
            games.save(SavedGame::fresh({}));
        }
        QCOMPARE(contentOf("game.json") + contentOf("game-2.json"), "theirsearlier");
        QCOMPARE(files(), (QStringList{"game-2.json", "game-3.json", "game.json", "game.json.lock"}));
    }
};

QTEST_GUILESS_MAIN(NetworkShareTest)
#include "NetworkShareTest.moc"
