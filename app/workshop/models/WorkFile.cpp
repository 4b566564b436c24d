#include "app/workshop/models/WorkFile.h"

#include "app/models/App.h"
#include "core/storage/InputError.h"
#include "core/workshop/Task.h"

#include <QDir>

namespace atelier::workshop {
namespace {

Language languageNamed(const QString &name)
{
    return name == nameOf(Language::Python) ? Language::Python : Language::JavaScript;
}

QString pathKey(Language language)
{
    return QString("workshop/file/") + nameOf(language);
}

QString defaultName(Language language)
{
    return QString("2048.") + extensionOf(language);
}

void warn(const QString &text)
{
    App::instance()->notices()->warn(text);
}

} // namespace

WorkFile::WorkFile(QObject *parent)
    : QObject(parent), m_store(QDir(App::instance()->folder().pathOf("workshop")).absolutePath())
{
    // With the writing itself, well within the half second that a kill may cost.
    constexpr int pauseMilliseconds = 100;
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(pauseMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &WorkFile::save);
    const QVariant last = App::instance()->progress().value("workshop/language");
    resume(languageNamed(last.toString().isEmpty() ? App::instance()->settings()->codeLanguage : last.toString()));
}

WorkFile::~WorkFile()
{
    settle();
}

QString WorkFile::path() const
{
    return QDir::toNativeSeparators(m_path);
}

QString WorkFile::name() const
{
    return m_path.isEmpty() ? defaultName(m_source.language) : QFileInfo(m_path).fileName();
}

void WorkFile::setText(const QString &text)
{
    if (text == m_source.text)
        return;
    m_source.text = text;
    // Not restarted, so that steady typing is saved too.
    if (!m_delay.isActive())
        m_delay.start();
    emit textChanged();
}

void WorkFile::save()
{
    m_delay.stop();
    m_writer.start([this, text = m_source.text, name = name()] {
        const QString before = m_store.path();
        std::optional<WorkStore::Saved> saved = WorkStore::Saved::InPlace;
        try {
            if (before.isEmpty())
                m_store.create(name, text);
            else
                saved = m_store.save(text);
        } catch (const InputError &) {
            saved.reset();
        }
        QMetaObject::invokeMethod(this, [this, saved, before, after = m_store.path()] {
            m_unsaved = !saved;
            notePath(saved ? after : m_path);
            if (!saved || saved == WorkStore::Saved::InPlace)
                return;
            warn((saved == WorkStore::Saved::MovedFromChanged
                      ? tr("“%1” was changed elsewhere, so it was left alone. Your work is now saved in “%2”.")
                      : tr("“%1” cannot be written. Your work is now saved in “%2”."))
                     .arg(QFileInfo(before).fileName(), path()));
        });
    });
}

bool WorkFile::settle()
{
    if (m_delay.isActive() || m_unsaved)
        save();
    m_writer.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return !m_unsaved;
}

void WorkFile::notePath(const QString &path)
{
    if (std::exchange(m_path, path) != path && !path.isEmpty())
        App::instance()->progress().set(pathKey(m_source.language), path);
    emit stateChanged();
}

void WorkFile::adopt(const Source &source)
{
    m_source = source;
    App::instance()->progress().set("workshop/language", language());
    notePath(m_store.path());
    emit replaced();
    emit textChanged();
}

void WorkFile::resume(Language language)
{
    const QString usual = m_store.spareFolder() + '/' + defaultName(language);
    const QString last = App::instance()->progress().value(pathKey(language)).toString();
    for (const QString &path : {last, usual}) {
        try {
            if (path == usual ? QFileInfo::exists(path) : !path.isEmpty())
                return adopt(m_store.open(path));
        } catch (const InputError &error) {
            warn(tr("“%1” could not be opened. %2").arg(QDir::toNativeSeparators(path), error.message()));
        }
    }
    // The file is made at the first change.
    m_store = WorkStore(m_store.spareFolder());
    adopt({language, Task::startingText(language)});
}

void WorkFile::switchTo(const QString &language)
{
    if (language == this->language())
        return;
    if (!settle())
        return warn(tr("Save your work elsewhere first."));
    resume(languageNamed(language));
}

void WorkFile::open(const QString &path, bool copy)
{
    if (!settle())
        return warn(tr("Save your work elsewhere first."));
    try {
        WorkStore store(m_store.spareFolder());
        const Source source = store.open(path);
        if (copy)
            store.create(path, source.text);
        m_store = store;
        trusted = false;
        adopt(source);
        emit opened();
    } catch (const InputError &error) {
        warn(tr("“%1” could not be opened. %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

void WorkFile::saveAs(const QString &path)
{
    settle();
    try {
        m_store.saveAs(path, m_source.text);
        m_unsaved = false;
        notePath(path);
        App::instance()->notices()->inform(tr("Your work is now saved in “%1”.").arg(this->path()));
    } catch (const InputError &error) {
        warn(error.message());
    }
}

void WorkFile::refresh()
{
    if (m_delay.isActive() || m_writer.activeThreadCount() > 0 || !settle() || !m_store.changedOnDisk())
        return;
    try {
        adopt(m_store.open(m_path));
    } catch (const InputError &error) {
        warn(tr("“%1” could not be opened. %2").arg(path(), error.message()));
    }
}

} // namespace atelier::workshop
