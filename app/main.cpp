#include "app/Window.h"
#include "app/cli/Commands.h"
#include "app/runner/JavaScriptChild.h"
#include "app/shell/Language.h"
#include "core/system/Paths.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <memory>

using namespace atelier;

namespace {

/// The command's name comes first, or after `--lang`. It is taken out of `words`.
const cli::CommandEntry *takeCommand(QStringList &words)
{
    const qsizetype position = words.value(1) == "--lang" ? 3 : words.value(1).startsWith("--lang=") ? 2 : 1;
    for (const cli::CommandEntry &entry : cli::commands()) {
        if (words.value(position) == entry.name) {
            words.removeAt(position);
            return &entry;
        }
    }
    return nullptr;
}

QString requestedLanguage(const QStringList &words)
{
    for (qsizetype index = words.size() - 1; index > 0; --index) {
        if (words[index] == "--lang")
            return words.value(index + 1).toLower();
        if (words[index].startsWith("--lang="))
            return words[index].section('=', 1).toLower();
    }
    return {};
}

std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv, bool needsFonts)
{
    if (!needsFonts)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt warns about a missing desktop, which a command does not need.
    QLoggingCategory::setFilterRules("*.warning=false");
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char **argv)
{
    if (workshop::isJavaScriptChild(argc, argv))
        return workshop::runJavaScriptChild(argc, argv);

    QStringList words = system::commandLine(argc, argv);
    QCoreApplication::setApplicationName("atelier2048");
    const cli::CommandEntry *entry = takeCommand(words);
    if (!entry)
        return runWindow(argv[0], words, requestedLanguage(words));
    const auto application = makeApplication(argc, argv, entry->needsFonts);
    language::use(requestedLanguage(words));
    return cli::execute(entry->name, entry->describe(), words);
}
