#include "core/system/Terminal.h"

#include <unistd.h>

namespace atelier::system {

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void writeUnchanged(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

QByteArray readUnchanged(std::FILE *stream, qsizetype mostBytes)
{
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    return bytes.left(static_cast<qsizetype>(std::fread(bytes.data(), 1, bytes.size(), stream)));
}

} // namespace atelier::system
