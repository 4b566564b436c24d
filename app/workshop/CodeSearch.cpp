#include "app/workshop/CodeSearch.h"

#include <QRegularExpression>

#include <algorithm>

namespace atelier::workshop {

void CodeSearch::refresh()
{
    m_starts.clear();
    if (!sought.isEmpty()) {
        const QString literal = QRegularExpression::escape(sought);
        const QRegularExpression pattern(
            wholeWords ? "(?<!\\w)" + literal + "(?!\\w)" : literal,
            QRegularExpression::UseUnicodePropertiesOption |
                (matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
        for (const QRegularExpressionMatch &match : pattern.globalMatch(m_editing->document()->toPlainText()))
            m_starts << static_cast<int>(match.capturedStart());
    }
    emit found();
}

int CodeSearch::nextFrom(int position, bool backwards) const
{
    const qsizetype next = std::ranges::lower_bound(m_starts, position) - m_starts.begin();
    return m_starts.isEmpty() ? -1 : m_starts[(next + count() - (backwards ? 1 : 0)) % count()];
}

int CodeSearch::rankOf(int start, int end) const
{
    return end - start == sought.size() ? static_cast<int>(m_starts.indexOf(start)) + 1 : 0;
}

QList<int> CodeSearch::startsBetween(int first, int last) const
{
    // Each becomes an item, and one very long line could hold thousands.
    constexpr qsizetype most = 300;
    const auto begin = std::ranges::lower_bound(m_starts, first);
    return {begin, begin + std::clamp<qsizetype>(std::ranges::upper_bound(m_starts, last) - begin, 0, most)};
}

void CodeSearch::replace(int start, const QString &replacement)
{
    m_editing->select(start, start + static_cast<int>(sought.size())).insertText(replacement);
}

void CodeSearch::replaceAll(const QString &replacement)
{
    QTextCursor cursor(m_editing->document());
    cursor.beginEditBlock();
    for (int index = count() - 1; index >= 0; --index)
        replace(m_starts[index], replacement);
    cursor.endEditBlock();
}

} // namespace atelier::workshop
