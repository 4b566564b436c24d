#pragma once

#include <QJsonObject>
#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace atelier {

class Progress;

/// Where the pupil is in the guided lesson. A chapter is a list of scenes, and is done once its last is passed
/// and all its questions are answered, in either order.
class Lesson : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Each with `title`, `done`, and `skipped`: the scenes left unanswered in a chapter that was gone through.
    Q_PROPERTY(QVariantList chapters READ chapters NOTIFY changed)
    Q_PROPERTY(int chapter READ chapter NOTIFY changed)
    Q_PROPERTY(int sceneIndex READ sceneIndex NOTIFY changed)
    Q_PROPERTY(int sceneCount READ sceneCount NOTIFY changed)
    /// As in the chapter's file, in the language in use.
    Q_PROPERTY(QVariant scene READ scene NOTIFY changed)

public:
    explicit Lesson(QObject *parent = nullptr);

    QVariantList chapters() const;
    int chapter() const { return m_chapter; }
    int sceneIndex() const { return m_scene; }
    int sceneCount() const { return scenesIn(m_chapter); }
    QVariantMap scene() const;

    Q_INVOKABLE void open(int chapter, int scene = 0);
    /// Returns false at the end of the last chapter.
    Q_INVOKABLE bool next();
    Q_INVOKABLE void previous();
    /// Records that the question of the current scene has been answered.
    Q_INVOKABLE void markAnswered();
    Q_INVOKABLE void resetProgress();

signals:
    void changed();
    /// Another scene has been opened; `backwards` if it was reached from the one after it.
    void entered(bool backwards);

private:
    int scenesIn(int chapter) const;
    QString idOf(int chapter) const { return m_chapters[chapter]["id"].toString(); }
    bool has(const QString &mark, int chapter) const;
    QString answerKey(int chapter, int scene) const;
    QVariantList unansweredIn(int chapter) const;
    void markDoneIfEarned();
    void enter(int chapter, int scene, bool backwards);

    Progress &m_progress;
    QList<QJsonObject> m_chapters;
    int m_chapter = 0;
    int m_scene = 0;
};

} // namespace atelier
