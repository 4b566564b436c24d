#include "core/system/Terminal.h"

#include <QString>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace atelier::system {
namespace {

HANDLE handleOf(std::FILE *stream)
{
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

/// atelier2048.exe has no stream unless it is given one.
bool isOpen(std::FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

} // namespace

bool isTerminal(std::FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode);
}

void writeUnchanged(std::FILE *stream, const QByteArray &bytes)
{
    if (!isOpen(stream))
        AttachConsole(ATTACH_PARENT_PROCESS);
    if (isTerminal(stream)) {
        // As bytes, it would be read in the console's own code page.
        const std::wstring text = QString::fromUtf8(bytes).toStdWString();
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else if (isOpen(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
        std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    } else if (stream == stderr) {
        // Started by a double-click, with a part of the program missing for one.
        const QString text = QString::fromUtf8(bytes).section(": ", 1).trimmed();
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Atelier 2048", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

QByteArray readUnchanged(std::FILE *stream, qsizetype mostBytes)
{
    if (!isOpen(stream))
        return {};
    _setmode(_fileno(stream), _O_BINARY);
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    return bytes.left(static_cast<qsizetype>(std::fread(bytes.data(), 1, bytes.size(), stream)));
}

} // namespace atelier::system
