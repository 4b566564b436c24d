#include "core/system/Windows1252.h"

#include <QSysInfo>

#include <cstdint>
#include <iconv.h>

namespace atelier::system {
namespace {

constexpr const char *utf16 = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE";

/// Each character is one unit on both sides. `output` is as long as `input`, and is left as it was where a character
/// cannot be converted.
template <typename Input, typename Output>
void convert(const char *from, Input input, const char *to, Output &output)
{
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        qFatal("The C library has no converter from %s to %s.", from, to);
    for (qsizetype index = 0; index < input.size(); ++index) {
        auto *source = reinterpret_cast<char *>(input.data() + index);
        auto *target = reinterpret_cast<char *>(output.data() + index);
        std::size_t sourceBytes = (input.size() - index) * sizeof(*input.data());
        std::size_t targetBytes = (input.size() - index) * sizeof(*output.data());
        iconv(converter, &source, &sourceBytes, &target, &targetBytes);
        index = input.size() - sourceBytes / sizeof(*input.data());
    }
    iconv_close(converter);
}

} // namespace

QString fromWindows1252(const QByteArray &bytes)
{
    QString text(bytes.size(), QChar::ReplacementCharacter);
    convert("CP1252", bytes, utf16, text);
    return text;
}

std::optional<QByteArray> toWindows1252(const QString &text)
{
    QByteArray bytes(text.size(), '?');
    convert(utf16, text, "CP1252", bytes);
    return fromWindows1252(bytes) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace atelier::system
