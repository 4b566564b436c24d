#include "app/models/EditableGrid.h"

#include "app/models/Rows.h"
#include "app/shell/Language.h"
#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

#include <bit>

namespace atelier {

EditableGrid::EditableGrid(QObject *parent) : QObject(parent)
{
    language::onChange(this, &EditableGrid::changed);
}

QList<double> EditableGrid::values() const
{
    return toNumbers(rows());
}

QString EditableGrid::text() const
{
    return rows().size() == 1 ? BoardText::format(rows().front()) : BoardText::format(Board::fromRows(rows()));
}

QString EditableGrid::problem() const
{
    return problemOf([&] { BoardText::requirePlayable(BoardText::parse(text())); });
}

void EditableGrid::reset(const std::vector<Row> &rows)
{
    m_states = {rows};
    m_cursor = 0;
    m_lastEntryChanged = false;
    emit changed();
    emit restarted();
}

void EditableGrid::set(int cell, double value, bool continues)
{
    constexpr double largest = 1e12;
    if (cell < 0 || cell >= columns() * static_cast<int>(rows().size()) || !(value >= 0 && value <= largest))
        return;
    std::vector<Row> edited = rows();
    edited[cell / columns()][cell % columns()] = static_cast<Tile>(value);
    if (continues && m_lastEntryChanged && canUndo())
        --m_cursor;
    const bool differs = edited != rows();
    push(std::move(edited));
    m_lastEntryChanged = differs;
}

void EditableGrid::doubleOrHalve(int cell, bool up)
{
    const auto value = static_cast<Tile>(values().value(cell));
    const Tile next = up ? std::max<Tile>(2, std::bit_floor(value) * 2) : std::bit_ceil(value) / 2;
    set(cell, next < 2 || next > BoardText::maxTile ? 0 : static_cast<double>(next));
}

void EditableGrid::resize(int size)
{
    std::vector<Row> edited = rows();
    edited.resize(std::clamp(size, Board::minSize, Board::maxSize));
    for (Row &row : edited)
        row.resize(edited.size());
    push(std::move(edited));
}

void EditableGrid::clear()
{
    push(std::vector<Row>(rows().size(), Row(columns())));
}

QString EditableGrid::setText(const QString &text)
{
    return problemOf([&] { push(BoardText::parse(text).rows()); });
}

void EditableGrid::undo()
{
    m_cursor -= canUndo() ? 1 : 0;
    m_lastEntryChanged = false;
    emit changed();
}

void EditableGrid::redo()
{
    m_cursor += canRedo() ? 1 : 0;
    emit changed();
}

void EditableGrid::push(std::vector<Row> rows)
{
    if (rows != this->rows()) {
        m_states.resize(++m_cursor);
        m_states.push_back(std::move(rows));
    }
    m_lastEntryChanged = false;
    emit changed();
}

} // namespace atelier
