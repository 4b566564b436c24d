#include "app/lesson/Lesson.h"

#include "app/shell/Language.h"
#include "core/lesson/chapters/Chapters.h"

#include <QJsonArray>

namespace atelier {

Lesson::Lesson(Progress &progress) : m_progress(progress), m_chapters(loadChapters(language::current()))
{
    for (int index = 0; index < m_chapters.size(); ++index) {
        if (m_progress.value("lesson/chapter") == idOf(index)) {
            m_chapter = index;
            m_scene = std::clamp(m_progress.value("lesson/scene").toInt(), 0, scenesIn(index) - 1);
        }
    }
    language::onChange(this, [this] {
        m_chapters = loadChapters(language::current());
        emit chaptersChanged();
        emit changed();
    });
}

QList<ChapterEntry> Lesson::chapters() const
{
    QList<ChapterEntry> list;
    for (int index = 0; index < m_chapters.size(); ++index) {
        const bool done = has("done", index);
        const QList<int> skipped = !done && has("read", index) ? unansweredIn(index) : QList<int>();
        list.append({m_chapters[index]["title"].toString(), done, skipped});
    }
    return list;
}

void Lesson::open(int chapter, int scene)
{
    if (chapter >= 0 && chapter < m_chapters.size())
        enter(chapter, std::clamp(scene, 0, scenesIn(chapter) - 1), false);
}

bool Lesson::next()
{
    if (m_scene + 1 < sceneCount()) {
        open(m_chapter, m_scene + 1);
        return true;
    }
    m_progress.set("lesson/read/" + idOf(m_chapter), true);
    markDoneIfEarned();
    const bool more = m_chapter + 1 < m_chapters.size();
    open(m_chapter + 1);
    return more;
}

void Lesson::previous()
{
    if (m_scene > 0)
        enter(m_chapter, m_scene - 1, true);
    else if (m_chapter > 0)
        enter(m_chapter - 1, scenesIn(m_chapter - 1) - 1, true);
}

void Lesson::markAnswered()
{
    m_progress.set(answerKey(m_chapter, m_scene), true);
    markDoneIfEarned();
}

void Lesson::resetProgress()
{
    m_progress.reset("lesson/");
    emit chaptersChanged();
    open(0);
}

int Lesson::scenesIn(int chapter) const
{
    return static_cast<int>(m_chapters[chapter]["scenes"].toArray().size());
}

bool Lesson::has(const QString &mark, int chapter) const
{
    return m_progress.value(QString("lesson/%1/%2").arg(mark, idOf(chapter))).toBool();
}

QString Lesson::answerKey(int chapter, int scene) const
{
    return QString("lesson/answered/%1/%2").arg(idOf(chapter)).arg(scene);
}

QList<int> Lesson::unansweredIn(int chapter) const
{
    static const QStringList asking{"question", "exercise", "bug"};
    QList<int> scenes;
    for (int scene = 0; scene < scenesIn(chapter); ++scene) {
        const QString type = m_chapters[chapter]["scenes"][scene]["type"].toString();
        if (asking.contains(type) && !m_progress.value(answerKey(chapter, scene)).toBool())
            scenes << scene;
    }
    return scenes;
}

void Lesson::markDoneIfEarned()
{
    if (has("read", m_chapter) && unansweredIn(m_chapter).isEmpty())
        m_progress.set("lesson/done/" + idOf(m_chapter), true);
    emit chaptersChanged();
}

void Lesson::enter(int chapter, int scene, bool backwards)
{
    m_chapter = chapter;
    m_scene = scene;
    m_progress.set("lesson/chapter", idOf(chapter));
    m_progress.set("lesson/scene", scene);
    emit entered(backwards);
    emit changed();
}

} // namespace atelier
