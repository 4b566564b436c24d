#include "app/models/Draft.h"

#include "app/Language.h"
#include "app/models/Rows.h"
#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"

#include <bit>

namespace atelier {

Draft::Draft(QObject *parent) : QObject(parent)
{
    connect(language::notifier(), &language::Notifier::changed, this, &Draft::changed);
}

QVariantList Draft::values() const
{
    return toVariants(rows());
}

QString Draft::text() const
{
    return rows().size() == 1 ? BoardText::format(rows().front()) : BoardText::format(Board::fromRows(rows()));
}

QString Draft::problem() const
{
    try {
        BoardText::requirePlayable(BoardText::parse(text()));
        return {};
    } catch (const InputError &error) {
        return error.message();
    }
}

void Draft::reset(const std::vector<Row> &rows)
{
    m_states = {rows};
    m_cursor = 0;
    m_lastEntryChanged = false;
    emit changed();
    emit restarted();
}

void Draft::set(int cell, double value, bool continues)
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

void Draft::bump(int cell, bool up)
{
    const auto value = static_cast<Tile>(values().value(cell).toDouble());
    const Tile next = up ? std::max<Tile>(2, std::bit_floor(value) * 2) : std::bit_ceil(value) / 2;
    set(cell, next < 2 || next > BoardText::maxTile ? 0 : static_cast<double>(next));
}

void Draft::resize(int size)
{
    std::vector<Row> edited = rows();
    edited.resize(std::clamp(size, Board::minSize, Board::maxSize));
    for (Row &row : edited)
        row.resize(edited.size());
    push(std::move(edited));
}

void Draft::clear()
{
    push(std::vector<Row>(rows().size(), Row(columns())));
}

QString Draft::setText(const QString &text)
{
    try {
        push(BoardText::parse(text).rows());
        return {};
    } catch (const InputError &error) {
        return error.message();
    }
}

void Draft::undo()
{
    m_cursor -= canUndo() ? 1 : 0;
    m_lastEntryChanged = false;
    emit changed();
}

void Draft::redo()
{
    m_cursor += canRedo() ? 1 : 0;
    emit changed();
}

void Draft::push(std::vector<Row> rows)
{
    if (rows != this->rows()) {
        m_states.resize(++m_cursor);
        m_states.push_back(std::move(rows));
    }
    m_lastEntryChanged = false;
    emit changed();
}

} // namespace atelier
