#pragma once

#include "app/lesson/LessonScene.h"
#include "app/shell/Progress.h"

namespace atelier {

struct ChapterEntry {
    Q_GADGET
    QML_VALUE_TYPE(chapterEntry)

public:
    QML_FIELD(QString, title);
    QML_FIELD(bool, done) = false;
    /// The scenes left unanswered in a chapter that was gone through.
    QML_FIELD(QList<int>, skipped);
};

/// Where the pupil is in the guided lesson. A chapter is a list of scenes, and is done once its last is passed
/// and all its questions are answered, in either order.
class Lesson : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.lesson")
    Q_PROPERTY(QList<atelier::ChapterEntry> chapters READ chapters NOTIFY chaptersChanged)
    Q_PROPERTY(int chapter READ chapter NOTIFY changed)
    Q_PROPERTY(int sceneIndex READ sceneIndex NOTIFY changed)
    Q_PROPERTY(int sceneCount READ sceneCount NOTIFY changed)
    Q_PROPERTY(atelier::LessonScene scene READ scene NOTIFY changed)

public:
    explicit Lesson(Progress &progress);

    QList<ChapterEntry> chapters() const;
    int chapter() const { return m_chapter; }
    int sceneIndex() const { return m_scene; }
    int sceneCount() const { return scenesIn(m_chapter); }
    LessonScene scene() const { return LessonScene::read(m_chapters[m_chapter]["scenes"][m_scene].toObject()); }

    Q_INVOKABLE void open(int chapter, int scene = 0);
    /// Returns false at the end of the last chapter.
    Q_INVOKABLE bool next();
    Q_INVOKABLE void previous();
    /// Records that the question of the current scene has been answered.
    Q_INVOKABLE void markAnswered();
    Q_INVOKABLE void resetProgress();

signals:
    void changed();
    void chaptersChanged();
    /// Another scene has been opened; `backwards` if it was reached from the one after it. It comes before
    /// `changed`, so that the last scene's activity is gone by then.
    void entered(bool backwards);

private:
    int scenesIn(int chapter) const;
    QString idOf(int chapter) const { return m_chapters[chapter]["id"].toString(); }
    bool has(const QString &mark, int chapter) const;
    QString answerKey(int chapter, int scene) const;
    QList<int> unansweredIn(int chapter) const;
    void markDoneIfEarned();
    void enter(int chapter, int scene, bool backwards);

    Progress &m_progress;
    QList<QJsonObject> m_chapters;
    int m_chapter = 0;
    int m_scene = 0;
};

} // namespace atelier
