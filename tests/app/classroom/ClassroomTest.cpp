#include "core/storage/AtomicFile.h"
#include "tests/app/TestApp.h"
#include "tests/app/workshop/TestMain.h"

using namespace atelier;
using namespace atelier::workshop;

class ClassroomTest : public QObject {
    Q_OBJECT

    TestApp m_app;
    QTemporaryDir m_class;

    ClassMarks &marks() { return *m_app->classMarks(); }

    bool waitForMarks()
    {
        return QTest::qWaitFor([this] { return !marks().property("busy").toBool(); }, 20'000);
    }

private slots:
    void init()
    {
        AtomicFile::write(m_class.filePath("a.js"), "function (");
        AtomicFile::write(m_class.filePath("b.js"),
                          "function decale_zeros(ligne) { return ligne.filter(n => n > 0); }");
        m_app.launch();
        marks().mark(m_class.path(), false);
    }

    void eachFileHasARowOfMarks()
    {
        QVERIFY(waitForMarks());
        QCOMPARE(marks().rowCount(), 2);
        const auto cells = marks().data(marks().index(1), ClassMarks::MarksRole).value<QList<MarkView>>();
        QCOMPARE(cells.size(), ClassMarks::columns().size());
        QCOMPARE(cells[taskNames().indexOf("decale_zeros")].kind, Mark::Fail);
        marks().select(0, -1);
        QCOMPARE(marks().selection().code, "function (");
    }

    void aMistakeLeadsToAPupilWhoMakesIt()
    {
        QVERIFY(waitForMarks());
        QCOMPARE(marks().mistakes().value(0).count, 1);
        marks().selectMistake(0);
        QCOMPARE(marks().selectionTitle(), "b.js › decale_zeros");
        marks().stepThrough();
        QTRY_VERIFY_WITH_TIMEOUT(m_app->workbench()->stepper()->last() > 0, 20'000);
    }

    void markingAgainKeepsNoRowOfTheLastTime()
    {
        QTRY_VERIFY_WITH_TIMEOUT(marks().rowCount() > 0, 20'000);
        marks().markAgain(false);
        QVERIFY(waitForMarks());
        QCOMPARE(marks().rowCount(), 2);
    }
};

int main(int argc, char **argv)
{
    return runTest<ClassroomTest>(argc, argv);
}

#include "ClassroomTest.moc"
