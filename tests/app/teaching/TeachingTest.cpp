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
        code.setProperty("language", QmlCodeLanguage::Python);
        code.setProperty("stepper", QVariant::fromValue(&stepper));
        stepper.demonstrate("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", Left);
        stepper.goToStep(1);
        stepper.setByLine(true);
        stepper.seek(stepper.position() + 2);
        QCOMPARE(code.property("path"), "deplace_tuiles › addition");
        QCOMPARE(code.property("source").toString().split('\n')[code.property("line").toInt()].trimmed(),
                 "if ligne[n] == ligne[n + 1]:");
        QVERIFY(code.property("variables").toStringList().contains("ligne = [2,2,0,0]"));
        QCOMPARE(stepper.overlay().marked, (QList{0, 1}));
        QCOMPARE(stepper.overlay().sign, "=");
        int sums = 0;
        for (; !stepper.atEnd(); stepper.next())
            sums += static_cast<int>(stepper.overlay().sums.size());
        QCOMPARE(sums, 1);
        const Overlay last = stepper.overlay();
        stepper.previous();
        QVERIFY(stepper.property("steppedBack").toBool());
        QCOMPARE(stepper.property("lastOverlay").value<Overlay>(), last);
    }

    void aWholeStepShowsAllItsZerosOrSums()
    {
        MoveStepper stepper;
        stepper.demonstrate("0 2 0 2/4 4 8 8/0 0 0 0/0 0 0 0", Left);
        stepper.next();
        QCOMPARE(stepper.overlay().zeros, (QList{0, 2}));
        QCOMPARE(stepper.overlay().rowAfter, (QList<double>{2, 2, 0, 0}));
        stepper.goToStep(5);
        QCOMPARE(stepper.overlay().sums, (QList{0, 2}));
        stepper.setByLine(true);
        QVERIFY(stepper.overlay().sums.isEmpty());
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
        QCOMPARE(quiz.property("wrongCells").value<QList<int>>(), (QList{0, 2}));
        QVERIFY(quiz.feedback().contains("merged twice"));
        quiz.answer()->doubleOrHalve(0, false);
        quiz.answer()->set(2, 4);
        QVERIFY(quiz.check());
    }

    void onlyVariablesOfTheCodeShownAreListed()
    {
        MoveStepper stepper;
        CodeFollower code;
        code.setProperty("stepper", QVariant::fromValue(&stepper));
        stepper.demonstrate(example, Down);
        stepper.next();
        const QString counter = "t = 0";
        code.setProperty("language", QmlCodeLanguage::Python);
        QVERIFY(code.property("variables").toStringList().contains(counter));
        code.setProperty("language", QmlCodeLanguage::Pseudo);
        QVERIFY(!code.property("variables").toStringList().contains(counter));
    }

    void predictionsPassOverEmptyRows()
    {
        MoveStepper stepper;
        Quiz quiz;
        stepper.demonstrate("0 0 0 0/0 2 0 2/0 0 0 0/0 0 0 0", Left);
        quiz.askNextStep(&stepper);
        QCOMPARE(quiz.given(), (QList<double>{0, 2, 0, 2}));
        QCOMPARE(quiz.property("step"), 4);
        stepper.goToStep(6);
        quiz.askNextStep(&stepper);
        QVERIFY(!quiz.asking());
    }
};

QTEST_MAIN(TeachingTest)
#include "TeachingTest.moc"
