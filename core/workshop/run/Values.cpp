#include "core/workshop/run/Values.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>

namespace atelier::workshop {

bool isRow(const QJsonValue &value)
{
    const QJsonArray cells = value.toArray();
    return cells.size() == side && std::ranges::all_of(cells, [](const QJsonValue &cell) { return cell.isDouble(); });
}

QString asText(const QJsonValue &value)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items << asText(item);
        return '[' + items.join(", ") + ']';
    }
    if (value.isString())
        return '"' + value.toString() + '"';
    if (value.isObject())
        return value["text"].toString();
    if (value.isBool())
        return value.toBool() ? QCoreApplication::translate("Verdict", "true")
                              : QCoreApplication::translate("Verdict", "false");
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 16)
                            : QCoreApplication::translate("Verdict", "nothing");
}

std::optional<Board> numbersOf(const QJsonValue &value)
{
    const QJsonArray rows = value.toArray();
    if (rows.size() != side)
        return std::nullopt;
    Board board;
    for (int row = 0; row < side; ++row) {
        const QJsonArray cells = rows[row].toArray();
        for (int column = 0; column < side; ++column) {
            const qint64 number = cells.size() == side ? cells[column].toInteger(-1) : -1;
            if (number < 0)
                return std::nullopt;
            board.at(row, column) = number;
        }
    }
    return board;
}

} // namespace atelier::workshop
