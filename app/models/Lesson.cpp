#include "app/models/Lesson.h"

#include "app/Language.h"
#include "app/models/App.h"
#include "core/lesson/Chapters.h"

#include <QJsonArray>

namespace atelier {

Lesson::Lesson(QObject *parent)
    : QObject(parent), m_progress(App::instance()->progress()), m_chapters(loadChapters(language::current()))
{
    for (int index = 0; index < m_chapters.size(); ++index) {
        if (m_progress.value("lesson/chapter") == idOf(index)) {
            m_chapter = index;
            m_scene = std::clamp(m_progress.value("lesson/scene").toInt(), 0, scenesIn(index) - 1);
        }
    }
    connect(language::notifier(), &language::Notifier::changed, this, [this] {
        m_chapters = loadChapters(language::current());
        emit changed();
    });
}

QVariantList Lesson::chapters() const
{
    QVariantList list;
    for (int index = 0; index < m_chapters.size(); ++index) {
        list << QVariantMap{{"title", m_chapters[index]["title"].toString()},
                            {"done", m_progress.value("lesson/done/" + idOf(index)).toBool()}};
    }
    return list;
}

QVariantMap Lesson::scene() const
{
    return m_chapters[m_chapter]["scenes"][m_scene].toObject().toVariantMap();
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
    m_progress.set("lesson/done/" + idOf(m_chapter), true);
    const bool more = m_chapter + 1 < m_chapters.size();
    if (more)
        open(m_chapter + 1);
    else
        emit changed();
    return more;
}

void Lesson::previous()
{
    if (m_scene > 0)
        enter(m_chapter, m_scene - 1, true);
    else if (m_chapter > 0)
        enter(m_chapter - 1, scenesIn(m_chapter - 1) - 1, true);
}

void Lesson::resetProgress()
{
    m_progress.reset("lesson/");
    open(0);
}

int Lesson::scenesIn(int chapter) const
{
    return static_cast<int>(m_chapters[chapter]["scenes"].toArray().size());
}

void Lesson::enter(int chapter, int scene, bool backwards)
{
    m_chapter = chapter;
    m_scene = scene;
    m_progress.set("lesson/chapter", idOf(chapter));
    m_progress.set("lesson/scene", scene);
    emit changed();
    emit entered(backwards);
}

} // namespace atelier
