#include "core/lesson/chapters/Chapters.h"
#include "core/storage/BoardText.h"

#include <QJsonArray>
#include <QTest>

using namespace atelier;

class ChaptersTest : public QObject {
    Q_OBJECT

private slots:
    void chaptersAreWholeInBothLanguages()
    {
        for (const char *language : {"fr", "en"}) {
            const QList<QJsonObject> chapters = loadChapters(language);
            QVERIFY(chapters.size() >= 10);
            for (const QJsonObject &chapter : chapters) {
                QVERIFY(!chapter["title"].toString().isEmpty());
                for (const QJsonValue scene : chapter["scenes"].toArray()) {
                    QVERIFY(!scene["text"].toString().isEmpty());
                    if (scene["board"].isString())
                        QCOMPARE(BoardText::parse(scene["board"].toString()).size(), 4);
                    int rightAnswers = 0;
                    for (const QJsonValue choice : scene["choices"].toArray()) {
                        QVERIFY(!choice["text"].toString().isEmpty() && !choice["why"].toString().isEmpty());
                        rightAnswers += choice["right"].toBool() ? 1 : 0;
                    }
                    QCOMPARE(rightAnswers, scene["type"] == "question" ? 1 : 0);
                }
            }
        }
    }

    void questionsHaveThreeChoicesAndShowWhatTheySpeakOf()
    {
        for (const QJsonObject &chapter : loadChapters("en")) {
            for (const QJsonValue scene : chapter["scenes"].toArray()) {
                if (scene["type"] != "question")
                    continue;
                const QString text = scene["text"].toString();
                const QJsonArray choices = scene["choices"].toArray();
                QVERIFY2(choices.size() == 3, qPrintable(text));
                QVERIFY2(!text.contains('`') || scene["function"].isString() || scene["code"].isObject(),
                         qPrintable(text));
                // An answer that is a number is the tile in the one cell that is ringed.
                const QJsonArray marked = scene["marked"].toArray();
                const Board board = BoardText::parse(scene["boardAfter"].toString(scene["board"].toString()));
                for (const QJsonValue choice : choices) {
                    const Tile answer = choice["text"].toString().toULongLong();
                    if (choice["right"].toBool() && answer > 0 && marked.size() == 1)
                        QCOMPARE(board.cells()[marked[0].toInt()], answer);
                }
            }
        }
    }

    void noLetterAnswersHalfTheQuestions()
    {
        QList<qsizetype> rightPlaces;
        for (const QJsonObject &chapter : loadChapters("en")) {
            for (const QJsonValue scene : chapter["scenes"].toArray()) {
                const QJsonArray choices = scene["choices"].toArray();
                for (qsizetype place = 0; place < choices.size(); ++place) {
                    if (choices[place]["right"].toBool())
                        rightPlaces << place;
                }
            }
        }
        for (const qsizetype place : {0, 1, 2})
            QVERIFY(2 * rightPlaces.count(place) < rightPlaces.size());
    }
};

QTEST_GUILESS_MAIN(ChaptersTest)
#include "ChaptersTest.moc"
