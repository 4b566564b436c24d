#include "app/teaching/CodeFollower.h"
#include "app/teaching/Quiz.h"

#include <QTest>

using namespace atelier;

namespace {

enum { Left, Down, Right, Up };
constexpr auto example = "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0";

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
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
};

QTEST_MAIN(TeachingTest)
#include "TeachingTest.moc"
