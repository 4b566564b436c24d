#include "core/code/FileForm.h"

#include "core/storage/InputError.h"
#include "core/storage/TextDecoding.h"
#include "core/system/CodePages.h"
#include "core/system/Windows1252.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

namespace atelier {
namespace {

/// Python looks for it in a comment on the first line, or on the second if the first holds no code.
QRegularExpressionMatch codingLineOf(const QString &text)
{
    static const QRegularExpression line(
        R"(\A(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+))");
    return line.match(text);
}

QByteArray codingOf(const QString &text)
{
    return codingLineOf(text).captured(1).toLatin1().toLower().replace('_', '-');
}

/// Qt has this encoding only through ICU, which it lacks on Windows.
bool isWindows1252(const QByteArray &encoding)
{
    return encoding == "windows-1252" || encoding == "cp1252";
}

/// Null for an unknown encoding.
QString decode(const QByteArray &bytes, const QByteArray &encoding)
{
    if (isWindows1252(encoding))
        return system::fromWindows1252(bytes);
    QStringDecoder decoder(encoding.constData());
    return decoder.isValid() ? QString(decoder(bytes)) : system::fromCodePage(bytes, encoding);
}

QString withLineFeeds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

FileForm::FileForm(const QByteArray &bytes) : m_marked(QStringConverter::encodingForData(bytes).has_value())
{
    const QString text = decodeText(bytes);
    QString raw = QString::fromLatin1(bytes);
    m_encoding = m_marked ? "UTF-8" : "windows-1252";
    for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        if (const QString decoded = decode(bytes, encoding); withLineFeeds(decoded) == text) {
            m_encoding = encoding;
            raw = decoded;
            break;
        }
    }
    // Among mixed line ends the first wins, since a "#!" line depends on it.
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    if (const QRegularExpressionMatch first = lineEnd.match(raw); first.hasMatch())
        m_lineEnd = first.captured();
}

QString FileForm::read(CodeLanguage language, const QByteArray &bytes)
{
    const bool isUnicode = bytes.isValidUtf8() || QStringConverter::encodingForData(bytes);
    const QByteArray coding =
        traitsOf(language).hasCodingLine && !isUnicode ? codingOf(QString::fromLatin1(bytes)) : "";
    const QString text = coding.isEmpty() ? QString() : decode(bytes, coding);
    // Windows editors write their curly quotes in files that claim to be Latin-1.
    if (text.isEmpty() || text == QString::fromLatin1(bytes))
        return decodeText(bytes);
    const bool isSound = codingOf(text) == coding && !text.contains(QChar::ReplacementCharacter);
    return isSound ? withLineFeeds(text) : decodeText(bytes);
}

QByteArray FileForm::encode(QString text, const QByteArray &encoding, bool marked) const
{
    if (m_lineEnd != "\n")
        text.replace('\n', m_lineEnd);
    if (isWindows1252(encoding))
        return system::toWindows1252(text).value_or(QByteArray());
    QStringEncoder encoder(encoding.constData());
    if (!encoder.isValid())
        return system::toCodePage(text, encoding);
    return encoder(marked ? text.prepend(QChar::ByteOrderMark) : text);
}

FileForm::Content FileForm::write(const Source &source) const
{
    const bool hasCodingLine = traitsOf(source.language).hasCodingLine;
    QString text = withLineFeeds(source.text).remove(QChar::ByteOrderMark);
    Source::requirePlainText(text);
    const QByteArray coding = hasCodingLine ? codingOf(text) : "";
    // Python reads UTF-8 unless told otherwise, never UTF-16, and takes a byte order mark with this spelling alone.
    const bool pythonReadsUtf8 = coding.isEmpty() || (coding + '-').startsWith("utf-8-");
    const QByteArray encoding = !hasCodingLine ? m_encoding : pythonReadsUtf8 ? "UTF-8" : coding;
    Content content{encode(text, encoding, m_marked && encoding == m_encoding)};
    const bool hidesCoding = !pythonReadsUtf8 && codingOf(QString::fromLatin1(content.bytes)) != coding;
    // The second reading is the workshop's own, which takes for UTF-8 whatever can be.
    if (encoding != "UTF-8" && (hidesCoding || withLineFeeds(decode(content.bytes, encoding)) != text ||
                                read(source.language, content.bytes) != text)) {
        if (const QRegularExpressionMatch line = codingLineOf(text); hasCodingLine)
            text.replace(line.capturedStart(1), line.capturedLength(1), "utf-8");
        // A browser believes the mark rather than the page's own encoding.
        content = {encode(text, "UTF-8", !hasCodingLine), true};
    }
    if (content.bytes.size() > Source::mostBytes)
        throw InputError(Source::tooLarge());
    return content;
}

} // namespace atelier
