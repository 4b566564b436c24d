#include "core/storage/TextDecoding.h"

#include <QStringDecoder>

namespace atelier {
namespace {

/// Qt 6.4 decodes Latin-1 only, which lacks the curly quotes and the euro sign at 0x80 to 0x9F.
QString fromWindows1252(const QByteArray &bytes)
{
    static constexpr QStringView upperControls = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() <= 0x9F)
            character = upperControls[character.unicode() - 0x80];
    }
    return text;
}

QStringConverter::Encoding guessEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Mostly ASCII text in UTF-16 has a zero in every other byte.
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < bytes.size(); ++index)
        zeros[index % 2] += bytes[index] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 4 > bytes.size())
        return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray &bytes)
{
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = fromWindows1252(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace atelier
