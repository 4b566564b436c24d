#include "core/lesson/narration/Narration.h"
#include "core/lesson/narration/LineNarration.h"
#include "core/storage/BoardText.h"

#include <QTest>

using namespace atelier;

namespace {

Trace traced(const QString &board, Direction direction = Direction::Left)
{
    return traceMove(startGame({.start = BoardText::parse(board)}), direction);
}

} // namespace

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void sentencesNameTheVeryTiles()
    {
        const Trace trace = traced("2 2 0 4/0 0 0 0/4 4 8 8/0 2 0 4");
        QCOMPARE(Narration::sentence(trace, 1), "One zero goes to the end of the row, so the 4 slides left.");
        QVERIFY(Narration::sentence(trace, 2).simplified().contains("2 + 2 = 4"));
        QCOMPARE(Narration::sentence(trace, 5), "This row is empty, so there is nothing to add.");
        QVERIFY(Narration::sentence(trace, 8).simplified().contains("4 + 4 = 8 and 8 + 8 = 16"));
        QCOMPARE(Narration::sentence(trace, 10), "2 zeros go to the end of the row, so the 2 and the 4 slide left.");
        QCOMPARE(Narration::sentence(traced("0 2 2/0 0 0/0 0 0"), 1),
                 "One zero goes to the end of the row, so 2 tiles slide left.");
        QVERIFY(Narration::summary(trace).startsWith("Moved left. Merged into 4, 8 and 16, for 28 points. New "));
        QCOMPARE(Narration::title(traced("2 0 0/0 0 0/0 0 0", Direction::Up), 2), "Turn 2 of 3");
    }

    void theEndCheckNamesWhatKeepsTheGameAlive()
    {
        QCOMPARE(cellsAllowingAMove(traced("2 4 8/4 16 32/8 16 2")), (std::vector<Cell>{{1, 1}, {2, 1}}));
        QCOMPARE(cellsAllowingAMove(traced("2 0 0/4 0 0/8 0 0")), (std::vector<Cell>{{0, 1}}));
        QVERIFY(cellsAllowingAMove(traced("2 4 8/4 8 2/2 4 8")).empty());
    }

    void everyLineHasASentenceAndTwoZerosAreNoMerge()
    {
        QSet<int> points;
        for (const char *board :
             {"2 2 0/0 0 0/4 0 4", "2 4 8/4 8 2/2 4 8", "2 4 8/4 16 32/8 16 2", "2 4 8/4 8 0/2 4 8"}) {
            for (const Direction direction : allDirections) {
                const Trace trace = traced(board, direction);
                for (int index = 0; index < static_cast<int>(trace.frames.size()); ++index) {
                    const QString sentence = LineNarration::sentence(trace, index).simplified();
                    QVERIFY2(sentence.endsWith('.') && !sentence.contains('%') && !sentence.contains("-1") &&
                                 !sentence.contains("0 + 0"),
                             qPrintable(sentence));
                    points << static_cast<int>(trace.frames[index].point);
                }
            }
        }
        QCOMPARE(points.size(), pointCount);
    }
};

QTEST_GUILESS_MAIN(NarrationTest)
#include "NarrationTest.moc"
