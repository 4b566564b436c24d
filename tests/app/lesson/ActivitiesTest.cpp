#include "app/lesson/BugHunt.h"
#include "app/lesson/CoachTree.h"
#include "app/lesson/DrawExperiment.h"
#include "app/lesson/LessonScene.h"
#include "app/lesson/RotationExperiment.h"
#include "core/storage/BoardText.h"

#include <QJsonArray>
#include <QTest>

using namespace atelier;

class ActivitiesTest : public QObject {
    Q_OBJECT

private slots:
    void aBugIsFoundByARowAndThenALine()
    {
        BugHunt hunt;
        int number = 0;
        hunt.setProperty("language", QmlCodeLanguage::Python);
        while (!hunt.source().contains('*'))
            hunt.ask(1, number++);
        const auto shows = [&](const Row &row) {
            hunt.draft()->reset({row});
            return hunt.tryRow();
        };
        QVERIFY(!hunt.pointAt(3));
        QVERIFY(!shows({3, 3, 0, 0}) && hunt.feedback().contains("Use 0 and tiles") && hunt.got().isEmpty());
        QVERIFY(!shows({0, 4, 4, 0}) && hunt.feedback().contains("shifted"));
        QVERIFY(!shows({2, 2, 0, 0}) && hunt.got() == hunt.expected());
        QVERIFY(shows({4, 4, 0, 0}));
        QCOMPARE(hunt.got(), (QList<double>{16, 0, 0, 0}));
        QVERIFY(!hunt.pointAt(2) && hunt.feedback().contains("Line 3 is right"));
        QVERIFY(hunt.pointAt(3) && hunt.feedback().contains("multiplied"));
    }

    void onlyOnePairOfIndicesTurnsClockwise()
    {
        const QString board = "2 4 8 16/32 0 0 0/0 0 64 0/0 0 0 0";
        RotationExperiment experiment;
        BoardModel model;
        QList<int> countByEffect(RotationExperiment::Collision + 1);
        for (int choice = 0; choice < 16; ++choice) {
            experiment.run(&model, board, choice / 4, choice % 4);
            ++countByEffect[experiment.effect()];
            QCOMPARE(model.board() == rotated(BoardText::parse(board)),
                     experiment.effect() == RotationExperiment::Clockwise);
        }
        QCOMPARE(countByEffect, (QList{1, 1, 1, 1, 2, 2, 8}));
    }

    void roundingHalvesTheChancesOfBothEnds()
    {
        DrawExperiment experiment;
        experiment.run(DrawExperiment::Rounded, 1, 360000);
        QVERIFY(qAbs(experiment.cells[0] - 1.0 / 36) < 0.0014);
        QVERIFY(qAbs(experiment.cells[5] - 1.0 / 9) < 0.0028);
        QVERIFY(qAbs(experiment.fours - 1.0 / 8) < 0.0028);
        experiment.run(DrawExperiment::Fair, 1, 36000);
        QVERIFY(qAbs(experiment.rows[0] - 1.0 / 4) < 0.01);
        QVERIFY(qAbs(experiment.fours - 1.0 / 5) < 0.01);
    }

    void theTreeHasABranchForEachDirection()
    {
        CoachTree tree;
        tree.startFrom("2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0", 1);
        const QList<CoachBranch> branches = tree.branches();
        QCOMPARE(branches.size(), 4);
        QVERIFY(!branches[QmlDirection::Left].moves && branches[QmlDirection::Down].best);
        QCOMPARE(branches[QmlDirection::Down].cells, (QList{0, 1, 2, 3}));
    }

    void aSceneKeepsKeysThatHaveNoField()
    {
        const LessonScene scene =
            LessonScene::read({{"type", "steps"}, {"from", 3}, {"marked", QJsonArray{1, 5}}, {"colour", "red"}});
        QVERIFY(scene.type == "steps" && scene.from == 3 && scene.to > 100);
        QCOMPARE(scene.marked, (QList{1, 5}));
        QCOMPARE(scene.json.toJsonObject()["colour"].toString(), "red");
        QCOMPARE(scene.listing(QmlCodeLanguage::Python), "");
    }
};

QTEST_GUILESS_MAIN(ActivitiesTest)
#include "ActivitiesTest.moc"
