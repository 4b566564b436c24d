#include "core/lesson/print/Worksheet.h"

#include <QTest>

using namespace atelier;

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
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
};

QTEST_GUILESS_MAIN(ExercisesTest)
#include "ExercisesTest.moc"
