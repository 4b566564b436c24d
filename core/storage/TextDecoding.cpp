#include "core/storage/TextDecoding.h"

#include "core/system/Windows1252.h"

#include <QStringDecoder>

namespace atelier {
namespace {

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
        text = system::fromWindows1252(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace atelier
