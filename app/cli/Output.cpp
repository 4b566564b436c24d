#include "app/cli/Output.h"

#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/system/Terminal.h"

#include <QRegularExpression>

#include <cerrno>
#include <cstdio>

namespace atelier::cli {
namespace {

void writeLine(std::FILE *stream, const QByteArray &line)
{
    system::writeUnchanged(stream, line + '\n');
}

} // namespace

void print(const QString &line)
{
    // Line ends are ours. Any other control character comes from a user's text, and must not steer the terminal.
    static const QRegularExpression control(R"([\x00-\x08\x0B-\x1F\x7F-\x9F])");
    writeLine(stdout, Files::displayed(line).replace(control, " ").toUtf8());
}

void printBytes(const QByteArray &bytes)
{
    system::writeUnchanged(stdout, bytes);
}

void printJson(const QJsonDocument &document, const QByteArray &suffix)
{
    // Qt escapes only the first of the two ranges of control characters.
    QByteArray json = document.toJson(QJsonDocument::Compact);
    for (char16_t control = 0x7F; control <= 0x9F; ++control)
        json.replace(QString(QChar(control)).toUtf8(), "\\u00" + QByteArray::number(control, 16));
    writeLine(stdout, json + suffix);
}

void printError(const QString &message)
{
    static const QRegularExpression control(R"([\x00-\x1F\x7F-\x9F])");
    writeLine(stderr, "atelier2048: " + Files::displayed(message).replace(control, " ").toUtf8());
}

void flushOutput()
{
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return;
    if (errno == EPIPE)
        throw ReaderGone();
    throw InputError(QCoreApplication::translate("Output", "The output could not be written."));
}

} // namespace atelier::cli
