#include "app/lesson/Lesson.h"
#include "core/workshop/tasks/Task.h"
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
        Lesson lesson(app->progress());
        while (lesson.next()) {
        }
        // A chapter stored as done stays so, with no answer on record.
        for (int chapter = 0; chapter < lesson.chapters().size(); ++chapter)
            QCOMPARE(lesson.chapters()[chapter].done, chapter == 1);
        QCOMPARE(lesson.chapters()[6].skipped, (QList{0, 1}));
        for (const int scene : {0, 1}) {
            lesson.open(6, scene);
            lesson.markAnswered();
            QCOMPARE(lesson.chapters()[6].done, scene == 1);
        }
    }

    void writeItLeadsToEveryTaskAndToNothingElse()
    {
        TestApp app;
        app.launch();
        Lesson lesson(app->progress());
        QSet<QString> tasks;
        do
            tasks << lesson.scene().task;
        while (lesson.next());
        tasks.remove({});
        const QStringList names = workshop::namesWithPage();
        QCOMPARE(tasks, QSet(names.begin(), names.end()));
    }

    void aPlaceStoredByVersion1IsStillTheSameScene()
    {
        TestApp app;
        app.launch();
        for (const auto &[chapter, scene, words] : {std::tuple("grid", 1, "Two nested loops"),
                                                    {"keys", 1, "A player presses"},
                                                    {"whole", 3, "Here is everything"},
                                                    {"practice", 2, "Level 3"}}) {
            app->progress().set("lesson/chapter", chapter);
            app->progress().set("lesson/scene", scene);
            QVERIFY2(Lesson(app->progress()).scene().text.startsWith(words), chapter);
        }
    }

    void lessonProgressIsRememberedUntilReset()
    {
        TestApp app;
        app.launch();
        for (Lesson lesson(app->progress()); lesson.chapter() < 2; lesson.next())
            lesson.markAnswered();
        app.launch();
        Lesson lesson(app->progress());
        QCOMPARE(lesson.chapter(), 2);
        QVERIFY(lesson.chapters()[1].done && !lesson.chapters()[2].done);
        lesson.resetProgress();
        QVERIFY(lesson.chapter() == 0 && !lesson.chapters()[1].done);
    }
};

QTEST_MAIN(LessonProgressTest)
#include "LessonProgressTest.moc"
