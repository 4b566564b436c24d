#include "app/cli/Output.h"

#include "core/storage/InputError.h"

#include <QCoreApplication>

#include <cstdio>

namespace atelier::cli {
namespace {

void writeLine(std::FILE *stream, const QByteArray &line)
{
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void print(const QString &line)
{
    writeLine(stdout, line.toUtf8());
}

void printJson(const QJsonDocument &document)
{
    writeLine(stdout, document.toJson(QJsonDocument::Compact));
}

void printError(const QString &message)
{
    writeLine(stderr, "atelier2048: " + message.toUtf8());
}

void finishOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw InputError(QCoreApplication::translate("Output", "The output could not be written."));
}

} // namespace atelier::cli
