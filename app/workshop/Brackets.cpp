#include "app/workshop/Brackets.h"

namespace atelier::workshop {
namespace {

constexpr QStringView openers = u"([{";
constexpr QStringView closers = u")]}";

} // namespace

bool Brackets::isCode(int position) const
{
    const QString typed = m_editing->document()->toPlainText().left(position) + '(';
    return blanked(typed, m_editing->language(), {Token::Comment, Token::Text}).endsWith('(');
}

void Brackets::takeAddedCloser(int position, QChar closer)
{
    int next = position;
    while (m_editing->document()->characterAt(next).isSpace())
        ++next;
    const auto isNext = [&](const QTextCursor &added) {
        return added.position() == next && m_editing->document()->characterAt(next) == closer;
    };
    if (m_added.removeIf(isNext) > 0)
        m_editing->select(position, next + 1).removeSelectedText();
}

int Brackets::type(const QString &key, int start, int end)
{
    QTextDocument &document = *m_editing->document();
    if (key.size() != 1 || !key.front().isPrint() || start != end)
        return -1;
    const bool continuesRun = m_runEnd == std::pair(start, document.availableUndoSteps());
    const bool inCode = (openers.contains(key) || closers.contains(key)) && isCode(start);
    if (!continuesRun && !inCode)
        return -1;
    QTextCursor cursor = m_editing->select(start, start);
    if (continuesRun)
        cursor.joinPreviousEditBlock();
    else
        cursor.beginEditBlock();
    if (inCode && closers.contains(key)) {
        takeAddedCloser(start, key.front());
        m_editing->backOut(start);
    }
    const QChar next = document.characterAt(cursor.position());
    cursor.insertText(key);
    const int position = cursor.position();
    if (inCode && openers.contains(key) &&
        (next.isSpace() || closers.contains(next) || QStringView(u",;:").contains(next))) {
        cursor.insertText(closers[openers.indexOf(key)]);
        constexpr int mostRemembered = 32;
        m_added = m_added.last(std::min<qsizetype>(m_added.size(), mostRemembered));
        m_added << m_editing->select(position, position);
    }
    cursor.endEditBlock();
    m_runEnd = {position, document.availableUndoSteps()};
    return position;
}

bool Brackets::erasePair(int position)
{
    const QTextDocument &document = *m_editing->document();
    const qsizetype kind = openers.indexOf(document.characterAt(position - 1));
    if (kind < 0 || document.characterAt(position) != closers[kind])
        return false;
    m_editing->select(position - 1, position + 1).removeSelectedText();
    return true;
}

QList<int> Brackets::pairAt(int position) const
{
    const auto isBracket = [](QChar each) { return openers.contains(each) || closers.contains(each); };
    const QTextDocument *document = m_editing->document();
    if (!document)
        return {};
    const int first = isBracket(document->characterAt(position - 1)) ? position - 1 : position;
    if (!isBracket(document->characterAt(first)))
        return {};
    const QString code = blanked(document->toPlainText(), m_editing->language(), {Token::Comment, Token::Text});
    if (!isBracket(code[first]))
        return {};
    const bool forwards = openers.contains(code[first]);
    const QStringView same = forwards ? openers : closers;
    const QStringView other = forwards ? closers : openers;
    for (int index = first, depth = 0; index >= 0 && index < code.size(); index += forwards ? 1 : -1) {
        depth += static_cast<int>(same.contains(code[index])) - static_cast<int>(other.contains(code[index]));
        if (depth == 0)
            return other.indexOf(code[index]) == same.indexOf(code[first]) ? QList{first, index} : QList{first};
    }
    return {first};
}

} // namespace atelier::workshop
