#include "core/drawing/Colours.h"
#include "core/lesson/chapters/Chapters.h"
#include "core/lesson/exercises/Experiments.h"
#include "core/lesson/narration/LineNarration.h"
#include "core/lesson/narration/Narration.h"
#include "core/lesson/print/Worksheet.h"
#include "core/storage/BoardText.h"

#include <QJsonArray>
#include <QTest>

#include <cmath>

using namespace atelier;

namespace {

Trace traced(const QString &board, Direction direction = Direction::Left)
{
    return traceMove(startGame({.start = BoardText::parse(board)}), direction);
}

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix &matrix, const Triple &vector)
{
    Triple result{};
    for (int row = 0; row < 3; ++row)
        result[row] = std::max(0.0, std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0));
    return result;
}

/// A colour in CIE L*a*b*, as seen through `vision`, a matrix on linear RGB.
Triple perceived(const QColor &colour, const Matrix &vision)
{
    const Triple linear{std::pow(colour.redF(), 2.2), std::pow(colour.greenF(), 2.2), std::pow(colour.blueF(), 2.2)};
    Triple xyz =
        times({{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8728}}}, times(vision, linear));
    for (double &part : xyz)
        part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

} // namespace

class LessonTest : public QObject {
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

    void misconceptionsAreNamedAndNeverGuessed()
    {
        using enum Misconception;
        const auto find = [](Question::Kind kind, const Row &given, const Row &answer) {
            return Misconceptions::find({kind, {given}}, {answer});
        };
        QCOMPARE(find(Question::Add, {2, 2, 4, 0}, {8, 0, 0, 0}), MergedTwice);
        QCOMPARE(find(Question::Add, {2, 2, 2, 0}, {2, 4, 0, 0}), WrongEnd);
        QCOMPARE(find(Question::Add, {2, 2, 4, 0}, {4, 4, 0, 0}), WentAhead);
        QCOMPARE(find(Question::Shift, {0, 0, 2, 0}, {0, 2, 0, 0}), SkippedShift);
        QCOMPARE(find(Question::WholeRow, {2, 0, 2, 0}, {2, 2, 0, 0}), SkippedShift);
        QCOMPARE(find(Question::WholeRow, {2, 2, 4, 0}, {4, 0, 4, 0}), SkippedShift);
        QCOMPARE(find(Question::WholeRow, {2, 2, 4, 0}, {4, 4, 0, 0}), std::nullopt);
        QCOMPARE(find(Question::WholeRow, {2, 2, 4, 0}, {64, 0, 2, 0}), std::nullopt);
        const Question turn{Question::Turn, {{2, 4, 0}, {0, 0, 0}, {0, 0, 0}}};
        QCOMPARE(Misconceptions::find(turn, {{0, 0, 0}, {4, 0, 0}, {2, 0, 0}}), TurnedWrongWay);
        QCOMPARE(Misconceptions::find(turn, {{2, 0, 0}, {4, 0, 0}, {0, 0, 0}}), Mirrored);
        const Question down{Question::WholeMove, {{2, 0, 0}, {2, 0, 0}, {2, 0, 0}}, Direction::Down};
        QCOMPARE(Misconceptions::find(down, {{0, 0, 0}, {4, 0, 0}, {2, 0, 0}}), WrongEnd);
    }

    void exercisesRepeatForASeedAndAllHaveATrap()
    {
        const Worksheet sheet{.seed = 5, .count = Worksheet::maxCount};
        const std::vector<Question> questions = sheet.questions();
        QCOMPARE(questions, sheet.questions());
        QVERIFY(questions != (Worksheet{.seed = 6, .count = Worksheet::maxCount}.questions()));
        QSet<int> kinds;
        for (const Question &question : questions) {
            QVERIFY(!Misconceptions::revealedBy(question).isEmpty());
            QVERIFY(question.answer() != question.given);
            QVERIFY(question.given != std::vector<Row>{Row(4)});
            kinds << question.kind;
        }
        QCOMPARE(kinds.size(), 5);
    }

    void onlyOnePairOfIndicesTurnsClockwise()
    {
        const Board board = BoardText::parse("2 4 8 16/32 0 0 0/0 0 64 0/0 0 0 0");
        QMap<QByteArray, int> effects;
        for (int choice = 0; choice < 16; ++choice) {
            const IndexMapping mapping{static_cast<IndexChoice>(choice / 4), static_cast<IndexChoice>(choice % 4)};
            ++effects[mapping.effect()];
            QCOMPARE(mapping.apply(board).second.board == rotated(board), mapping.effect() == QByteArray("clockwise"));
        }
        QCOMPARE(effects, (QMap<QByteArray, int>{{"same", 1},
                                                 {"clockwise", 1},
                                                 {"half", 1},
                                                 {"anticlockwise", 1},
                                                 {"mirror", 2},
                                                 {"diagonal", 2},
                                                 {"collision", 8}}));
    }

    void roundingStarvesTheCorners()
    {
        Random random(1);
        const DrawCounts counts = drawByRounding(random, 360000);
        QVERIFY(std::abs(counts.cells[0] - 10000) < 500);
        QVERIFY(std::abs(counts.cells[5] - 40000) < 1000);
        QVERIFY(std::abs(counts.fours - 45000) < 1000);
    }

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

    void largeTilesAreToldApartWithAnyColourVision()
    {
        // Normal vision, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009).
        const std::array<Matrix, 4> visions{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
            {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
            {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
        }};
        for (const Matrix &vision : visions) {
            for (Tile first = 128; first <= 131072; first *= 2) {
                for (Tile second = first * 2; second <= 131072; second *= 2) {
                    const Triple a = perceived(tileColour(first, false), vision);
                    const Triple b = perceived(tileColour(second, false), vision);
                    const double distance = std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
                    QVERIFY2(distance >= (second == first * 2 ? 25 : 10),
                             qPrintable(QString("%1 and %2: %3").arg(first).arg(second).arg(distance)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "LessonTest.moc"
