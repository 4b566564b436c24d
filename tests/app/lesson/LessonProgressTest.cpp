#include "app/lesson/Lesson.h"
#include "tests/app/TestApp.h"

#include <QTest>

using namespace atelier;

class LessonProgressTest : public QObject {
    Q_OBJECT

private slots:
    void aChapterIsDoneOnlyOnceItsQuestionsAreAnswered()
    {
        TestApp app;
        app.launch();
        app->progress().set("lesson/done/grid", true);
        Lesson lesson;
        while (lesson.next()) {
        }
        // A chapter stored as done stays so, with no answer on record.
        for (int chapter = 0; chapter < lesson.chapters().size(); ++chapter)
            QCOMPARE(lesson.chapters()[chapter].toMap()["done"].toBool(), chapter == 1);
        QCOMPARE(lesson.chapters()[6].toMap()["skipped"], (QVariantList{0, 1}));
        for (const int scene : {0, 1}) {
            lesson.open(6, scene);
            lesson.markAnswered();
            QCOMPARE(lesson.chapters()[6].toMap()["done"].toBool(), scene == 1);
        }
    }

    void lessonProgressIsRememberedUntilReset()
    {
        TestApp app;
        app.launch();
        for (Lesson lesson; lesson.chapter() < 2; lesson.next())
            lesson.markAnswered();
        app.launch();
        Lesson lesson;
        QCOMPARE(lesson.chapter(), 2);
        QVERIFY(lesson.chapters()[1].toMap()["done"].toBool() && !lesson.chapters()[2].toMap()["done"].toBool());
        lesson.resetProgress();
        QVERIFY(lesson.chapter() == 0 && !lesson.chapters()[1].toMap()["done"].toBool());
    }
};

QTEST_MAIN(LessonProgressTest)
#include "LessonProgressTest.moc"
