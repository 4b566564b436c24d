#include "core/system/CodePages.h"

#include <QMap>
#include <QRegularExpression>

#include <windows.h>

namespace atelier::system {
namespace {

/// 0 for a name that is not known.
UINT codePageNamed(const QByteArray &encoding)
{
    constexpr UINT beforeIso8859 = 28590;
    static const QMap<QString, UINT> named{{"latin2", 28592},    {"latin9", 28605}, {"macroman", 10000},
                                           {"macintosh", 10000}, {"koi8r", 20866},  {"shiftjis", 932},
                                           {"gbk", 936},         {"big5", 950},     {"ascii", 20127}};
    static const QRegularExpression numbered(R"(^(?:cp|windows|ibm|(iso8859))(\d+)$)");
    const QString name = QString::fromLatin1(encoding).remove('-');
    const QRegularExpressionMatch match = numbered.match(name);
    const UINT page = named.value(name, match.captured(2).toUInt() + (match.hasCaptured(1) ? beforeIso8859 : 0));
    return IsValidCodePage(page) ? page : 0;
}

} // namespace

QString fromCodePage(const QByteArray &bytes, const QByteArray &encoding)
{
    const UINT page = codePageNamed(encoding);
    if (page == 0)
        return {};
    const int size = static_cast<int>(bytes.size());
    std::wstring text(size, 0);
    text.resize(MultiByteToWideChar(page, 0, bytes.constData(), size, text.data(), size));
    return QString::fromStdWString(text);
}

QByteArray toCodePage(const QString &text, const QByteArray &encoding)
{
    const UINT page = codePageNamed(encoding);
    if (page == 0)
        return {};
    constexpr int longestCharacter = 4;
    const int size = static_cast<int>(text.size());
    QByteArray bytes(size * longestCharacter, Qt::Uninitialized);
    return bytes.left(WideCharToMultiByte(page, 0, text.toStdWString().c_str(), size, bytes.data(),
                                          size * longestCharacter, nullptr, nullptr));
}

} // namespace atelier::system
