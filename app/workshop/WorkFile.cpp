#include "app/workshop/WorkFile.h"

#include "app/App.h"
#include "core/storage/InputError.h"
#include "core/workshop/handins/WorkPlace.h"
#include "core/workshop/tasks/Task.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace atelier::workshop {
namespace {

CodeLanguage languageNamed(const QString &name)
{
    const CodeLanguage language = codeLanguageFromName(name);
    return traitsOf(language).extension.isEmpty() ? Source().language : language;
}

QString pathKey(CodeLanguage language)
{
    return QString("workshop/file/") + traitsOf(language).name;
}

QString relativePathKey(CodeLanguage language)
{
    return QString("workshop/relative-file/") + traitsOf(language).name;
}

QString defaultName(CodeLanguage language)
{
    return QString("2048.") + traitsOf(language).extension;
}

void warn(const QString &text)
{
    App::instance()->notices()->warn(text);
}

void alert(const QString &text)
{
    App::instance()->notices()->alert(text);
}

void refuseEdit(const QString &cause)
{
    warn(WorkFile::tr("This change was not made. %1").arg(cause));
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
    resume(languageNamed(last.toString().isEmpty() ? QmlCodeLanguage::name(App::instance()->settings()->codeLanguage)
                                                   : last.toString()));
}

WorkFile::~WorkFile()
{
    settle();
}

QString WorkFile::path() const
{
    return QDir::toNativeSeparators(m_path);
}

QString WorkFile::folder() const
{
    return m_unsaved || m_path.isEmpty() ? QString() : QFileInfo(m_path).absolutePath();
}

QString WorkFile::name() const
{
    return m_path.isEmpty() ? defaultName(m_source.language) : QFileInfo(m_path).fileName();
}

bool WorkFile::admitsClipboard() const
{
    const bool fits = QGuiApplication::clipboard()->text().size() <= Source::mostBytes;
    if (!fits)
        refuseEdit(Source::tooLarge());
    return fits;
}

bool WorkFile::edit(const QString &text)
{
    if (text == m_source.text)
        return true;
    try {
        m_store.form().write({m_source.language, text});
    } catch (const InputError &error) {
        refuseEdit(error.message());
        return false;
    }
    m_source.text = text;
    // Not restarted, so that steady typing is saved too.
    if (!m_delay.isActive())
        m_delay.start();
    emit textChanged();
    return true;
}

void WorkFile::save()
{
    m_delay.stop();
    m_writer.start([this, text = m_source.text, name = name()] {
        const QString before = m_store.path();
        const bool wasConverted = m_store.converted();
        std::optional<WorkStore::Saved> saved = WorkStore::Saved::InPlace;
        try {
            if (before.isEmpty())
                m_store.create(name, text);
            else
                saved = m_store.save(text);
        } catch (const InputError &) {
            saved.reset();
        }
        const bool converted = m_store.converted() && !wasConverted;
        QMetaObject::invokeMethod(this, [this, saved, converted, before, after = m_store.path()] {
            m_unsaved = !saved;
            m_path = after;
            if (saved)
                remember();
            emit stateChanged();
            if (converted) {
                App::instance()->notices()->inform(
                    tr("“%1” is now saved in UTF-8: its encoding could not hold your text.").arg(this->name()));
            }
            if (!saved || saved == WorkStore::Saved::InPlace)
                return;
            alert((saved == WorkStore::Saved::MovedFromChanged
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

bool WorkFile::saveNow()
{
    const QString before = m_path;
    if (settle() && (!QFileInfo::exists(m_path) || m_store.changedOnDisk())) {
        save();
        settle();
    }
    // A move to another file has given its own message.
    if (!m_unsaved && (before.isEmpty() || before == m_path))
        App::instance()->notices()->inform(tr("Your work is saved as you type, in “%1”.").arg(path()));
    return !m_unsaved;
}

void WorkFile::remember()
{
    if (std::exchange(m_remembered, m_path) == m_path)
        return;
    const WorkPlace place = WorkPlace::of(m_path, App::instance()->folder().path());
    App::instance()->progress().set(pathKey(m_source.language), place.absolute);
    App::instance()->progress().set(relativePathKey(m_source.language), place.relative);
}

void WorkFile::adopt(const Source &source)
{
    m_source = source;
    App::instance()->progress().set("workshop/language", QmlCodeLanguage::name(language()));
    m_path = m_store.path();
    m_remembered.clear();
    emit stateChanged();
    emit replaced();
    emit textChanged();
}

void WorkFile::resume(CodeLanguage language)
{
    const QString usual = m_store.spareFolder() + '/' + defaultName(language);
    const Progress &progress = App::instance()->progress();
    const WorkPlace place{progress.value(pathKey(language)).toString(),
                          progress.value(relativePathKey(language)).toString()};
    const QString last = place.find(App::instance()->folder().path());
    for (const QString &path : {last, usual}) {
        try {
            if (path == usual ? !QFileInfo::exists(path) : path.isEmpty())
                continue;
            adopt(m_store.open(path));
            // A file that is out of reach today stays the remembered one, until the pupil works in another.
            if (path == last)
                remember();
            return;
        } catch (const InputError &error) {
            alert(tr("“%1” could not be opened. %2").arg(QDir::toNativeSeparators(path), error.message()));
        }
    }
    // The file is made at the first change.
    m_store = WorkStore(m_store.spareFolder());
    adopt({language, startingText(language)});
}

void WorkFile::switchTo(QmlCodeLanguage::Value language)
{
    if (language == this->language())
        return;
    if (!settle())
        return warn(tr("Save your work elsewhere first."));
    resume(CodeLanguage(language));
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
        remember();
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
        m_path = path;
        remember();
        emit stateChanged();
        App::instance()->notices()->inform(tr("Your work is now saved in “%1”.").arg(this->path()));
    } catch (const InputError &error) {
        alert(error.message());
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
