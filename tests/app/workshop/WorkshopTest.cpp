#include "tests/app/TestApp.h"
#include "tests/app/workshop/TestMain.h"

#include <QSignalSpy>

using namespace atelier;
using namespace atelier::workshop;

namespace {

constexpr auto rightShift = "function decale_zeros(ligne) {\n"
                            "    const tuiles = ligne.filter(n => n > 0);\n"
                            "    return tuiles.concat([0, 0, 0, 0]).slice(0, 4);\n"
                            "}\n";
constexpr auto idleShift = "function decale_zeros(ligne) {\n    return ligne;\n}\n";

} // namespace

class WorkshopTest : public QObject {
    Q_OBJECT

    std::optional<TestApp> m_app;

    Workbench &bench() { return *(*m_app)->workbench(); }

    bool test(const QString &code, bool all = false)
    {
        bench().file()->edit(code);
        QSignalSpy tested(&bench(), &Workbench::tested);
        bench().test(all);
        return tested.wait(20'000);
    }

private slots:
    void theRotationsIndicesWaitForTheLastClueAndCluesCanBeHidden()
    {
        workshop::Clues clues;
        clues.follow(*workshop::findTask("rotation_matrice"), CodeLanguage::Python);
        for (int given = 0; given < 3; ++given) {
            QVERIFY(clues.pseudoCode().contains("[?][?]") && !clues.puzzle() && clues.given().size() == given);
            clues.ask();
        }
        QVERIFY(clues.pseudoCode().contains("[y][3−x]") && clues.puzzle() && clues.left() == 0);
        clues.setAllowed(false);
        clues.ask();
        QVERIFY(clues.pseudoCode().contains("[?][?]") && !clues.puzzle() && clues.given().isEmpty());
        QVERIFY(clues.reminder().contains("comprehension"));
    }

    void init()
    {
        m_app.emplace().launch();
        bench().openTask("decale_zeros");
    }

    void cleanup() { m_app.reset(); }

    void theWholeMoveComesAfterEveryTask()
    {
        QCOMPARE(bench().tasks().size(), namesWithPage().size() + 1);
        bench().setTaskIndex(static_cast<int>(allTasks().size()));
        QCOMPARE(bench().property("onWholeMove"), true);
        QVERIFY(!bench().needsSkeleton());
    }

    void aPassAndItsCodeOutliveARestart()
    {
        QVERIFY(test(rightShift));
        QCOMPARE(bench().outcome().tone, Tone::Good);
        m_app->launch();
        QCOMPARE(bench().file()->text(), rightShift);
        QCOMPARE(bench().tasks()[bench().taskIndex()].kind, Mark::Pass);
    }

    void aFailureMarksTheWrongCells()
    {
        QVERIFY(test(idleShift));
        const VerdictView outcome = bench().outcome();
        QCOMPARE(outcome.tone, Tone::Bad);
        QCOMPARE(outcome.got.cells, outcome.given.cells);
        for (int cell = 0; cell < side; ++cell)
            QCOMPARE(outcome.got.marked.contains(cell), outcome.got.cells[cell] != outcome.expected.cells[cell]);
    }

    void anotherTaskDropsTheTestUnderWay()
    {
        bench().file()->edit("function decale_zeros(ligne) { while (true); }");
        bench().test(false);
        bench().openTask("addition");
        QVERIFY(test(rightShift));
        QCOMPARE(bench().outcome().tone, Tone::Plain);
        QCOMPARE(bench().tasks()[taskNames().indexOf("decale_zeros")].kind, Mark::Missing);
    }

    void steppingEndsOnTheResult()
    {
        bench().file()->edit(rightShift);
        bench().stepThrough();
        CodeStepper &stepper = *bench().stepper();
        QTRY_VERIFY_WITH_TIMEOUT(stepper.last() > 0, 20'000);
        QCOMPARE(stepper.step().line, 2);
        stepper.seek(stepper.last());
        QCOMPARE(stepper.step().tone, Tone::Good);
        QCOMPARE(stepper.step().tiles.first().cells, stepper.goal().expected.cells);
    }

    void keysPressedAtOnceAreAllPlayed()
    {
        PupilGameController &game = *bench().game();
        bench().file()->edit(rightShift);
        const QSignalSpy turns(&game, &PupilGameController::printed);
        game.restart();
        game.restart();
        for (int direction = 0; direction < 4; ++direction)
            game.move(direction);
        QTRY_COMPARE_WITH_TIMEOUT(turns.size(), 5, 20'000);
        QCOMPARE(game.difference().message, "");
        QVERIFY(!game.status().isEmpty());
    }

    void onlyRowsAndGridsOfTilesAreDrawn()
    {
        QCOMPARE(ValueView::of({}, QJsonArray{2, 0, 4}).columns, 3);
        QCOMPARE(ValueView::of({}, QJsonArray{2, "0"}).columns, 0);
        QCOMPARE(ValueView::of({}, QJsonArray{QJsonArray{2, 0}, QJsonArray{2}}).columns, 0);
        QCOMPARE(ValueView::of({}, 8).text, "8");
    }
};

int main(int argc, char **argv)
{
    return runTest<WorkshopTest>(argc, argv);
}

#include "WorkshopTest.moc"
