#include "app/workshop/Clues.h"

#include "core/code/Listing.h"

namespace atelier::workshop {

void Clues::follow(const Task &task, CodeLanguage language)
{
    m_task = &task;
    m_language = language;
    emit changed();
}

void Clues::setAllowed(bool allowed)
{
    m_allowed = allowed;
    emit changed();
}

void Clues::setOffersPuzzle(bool offers)
{
    m_offersPuzzle = offers;
    emit changed();
}

QString Clues::pseudoCode() const
{
    return Listing(CodeLanguage::Pseudo)
        .functionText(m_task->name, gaveAll() ? &Listing::Line::text : &Listing::Line::withBlanks);
}

LinePuzzle *Clues::puzzle()
{
    if (!gaveAll())
        return nullptr;
    LinePuzzle *&kept = m_puzzles[{m_task, m_language}];
    if (!kept)
        kept = new LinePuzzle(*m_task, m_language, this);
    return kept;
}

void Clues::ask()
{
    if (left() > 0)
        ++m_asked[m_task];
    emit changed();
}

} // namespace atelier::workshop
