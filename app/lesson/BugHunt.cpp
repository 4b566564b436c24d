#include "app/lesson/BugHunt.h"

#include "app/shell/Language.h"
#include "core/rules/Shuffle.h"

#include <bit>
#include <numeric>

namespace atelier {

BugHunt::BugHunt(QObject *parent) : QObject(parent)
{
    ask(0, 0);
    language::onChange(this, [this] {
        m_bugs = Bug::all();
        emit changed();
    });
    // Results must not stand beside a row that they are not about.
    connect(&m_draft, &EditableGrid::changed, this, [this] {
        m_tried.clear();
        emit changed();
    });
}

void BugHunt::ask(double seed, int number)
{
    std::vector<int> order(m_bugs.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(static_cast<Seed>(seed));
    m_index = shuffled(order, random)[number % order.size()];
    m_stage = SeekingRow;
    m_line = -1;
    m_draft.reset({Row(Board::defaultSize)});
}

bool BugHunt::tryRow()
{
    if (m_stage != SeekingRow)
        return false;
    m_tried = m_draft.rows().front();
    if (hasResults() && bug().showsOn(m_tried))
        m_stage = SeekingLine;
    emit changed();
    return m_stage == SeekingLine;
}

bool BugHunt::pointAt(int line)
{
    if (m_stage != SeekingLine)
        return false;
    m_line = line;
    if (line == bug().line)
        m_stage = Found;
    emit changed();
    return m_stage == Found;
}

void BugHunt::reveal(int stage)
{
    if (stage >= SeekingLine && m_stage == SeekingRow) {
        m_draft.reset({bug().example()});
        tryRow();
    }
    if (stage == Found)
        pointAt(bug().line);
}

QString BugHunt::refusal() const
{
    constexpr Tile largest = 2048;
    if (std::ranges::any_of(m_tried, [](Tile tile) { return tile == 1 || tile > largest || std::popcount(tile) > 1; }))
        return tr("Use 0 and tiles: 2, 4, 8 and so on, up to 2048.");
    return bug().receives(m_tried) ? QString() : tr("addition only gets shifted rows: put the zeros at the end.");
}

QList<double> BugHunt::expected() const
{
    const Row row = hasResults() ? bug().expected(m_tried) : Row();
    return {row.begin(), row.end()};
}

QList<double> BugHunt::got() const
{
    const Row row = hasResults() ? bug().got(m_tried) : Row();
    return {row.begin(), row.end()};
}

QString BugHunt::feedback() const
{
    if (m_stage == Found)
        return bug().algorithm->mistake->description();
    if (m_stage == SeekingLine) {
        return m_line < 0 ? tr("This row shows the bug. Now point at the wrong line.")
                          : tr("Line %1 is right. Follow the row through the loop.").arg(m_line + 1);
    }
    return m_tried.empty() ? tr("Give a row on which it goes wrong: type each number, then Space; or click the cells.")
           : hasResults()  ? tr("The function gets this row right. Try another.")
                           : refusal();
}

Tone::Value BugHunt::tone() const
{
    if (m_stage == SeekingRow)
        return m_tried.empty() ? Tone::Plain : Tone::Bad;
    return m_stage == Found || m_line < 0 ? Tone::Good : Tone::Bad;
}

} // namespace atelier
