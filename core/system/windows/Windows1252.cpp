#include "core/system/Windows1252.h"

#include "core/system/CodePages.h"

namespace atelier::system {

QString fromWindows1252(const QByteArray &bytes)
{
    QString text = fromCodePage(bytes, "cp1252");
    // Windows gives control characters for the bytes that stand for nothing.
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

std::optional<QByteArray> toWindows1252(const QString &text)
{
    const QByteArray bytes = toCodePage(text, "cp1252");
    return fromWindows1252(bytes) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace atelier::system
