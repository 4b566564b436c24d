#include "app/App.h"

#include "app/shell/Language.h"
#include "core/system/Paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJSEngine>

namespace atelier {
namespace {

App *theApp = nullptr;

QString dataPath(const LaunchOptions &options)
{
    return options.dataFolder.isEmpty() ? system::usualDataFolder() : options.dataFolder;
}

} // namespace

App::App(const LaunchOptions &options)
    : m_folder(dataPath(options)), m_notices(m_folder), m_settings(m_folder), m_play(m_folder, m_settings, m_notices),
      m_coach(m_play, m_settings), m_projector(options.projector)
{
    theApp = this;
    const bool asksForAGame = options.teach || options.wish != LaunchOptions::Wish::None;
    m_firstPage = options.projector && !asksForAGame ? LessonPage : PlayPage;
    if (!options.language.isEmpty())
        m_settings.impose("language", options.language);
    if (options.teach || options.projector)
        m_settings.impose("teaching", true);

    language::use(m_settings.language);
    connect(&m_settings, &Settings::changed, this, [this, used = m_settings.language]() mutable {
        if (std::exchange(used, m_settings.language) != used)
            language::use(used);
    });
    language::onChange(this, &App::languageChanged);
    m_play.open(options);

    connect(&m_settings, &Settings::changed, this, &App::codeLanguageChanged);
    connect(&m_assignment, &workshop::OpenAssignment::changed, this, [this] {
        if (m_workbench)
            m_workbench->setAssignment(m_assignment.current());
        emit codeLanguageChanged();
    });
    if (!options.assignment.isEmpty() && m_assignment.open(options.assignment))
        m_firstPage = WorkshopPage;
    else
        m_assignment.resume();
    if (!options.gameFile.isEmpty() && games()->openFile(options.gameFile))
        m_firstPage = ReviewPage;
}

App::~App()
{
    theApp = nullptr;
}

App *App::instance()
{
    return theApp;
}

App *App::create(QQmlEngine *, QJSEngine *)
{
    QJSEngine::setObjectOwnership(theApp, QJSEngine::CppOwnership);
    return theApp;
}

Progress &App::progress()
{
    return m_progress ? *m_progress : m_progress.emplace(m_folder);
}

workshop::Workbench *App::workbench()
{
    return m_workbench ? &*m_workbench
                       : &m_workbench.emplace(m_folder, m_settings, progress(), m_notices, m_assignment.current());
}

workshop::ClassMarks *App::classMarks()
{
    return m_classMarks ? &*m_classMarks : &m_classMarks.emplace(m_folder, *workbench()->stepper(), m_notices);
}

workshop::AssignmentForm *App::assignmentForm()
{
    return m_assignmentForm ? &*m_assignmentForm : &m_assignmentForm.emplace(*classMarks(), m_notices);
}

QmlCodeLanguage::Value App::codeLanguage() const
{
    return m_assignment.showsSolutions() ? m_settings.codeLanguage : QmlCodeLanguage::Pseudo;
}

QString App::language()
{
    return language::current();
}

QString App::clipboardText()
{
    return QGuiApplication::clipboard()->text();
}

void App::copyText(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

} // namespace atelier
