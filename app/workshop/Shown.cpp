#include "app/workshop/Shown.h"

#include "core/storage/BoardJson.h"

#include <algorithm>

namespace atelier::workshop {

QVariantMap shown(const QJsonValue &value)
{
    const QJsonArray rows = value[0].isArray() ? value.toArray() : QJsonArray{value};
    const qsizetype columns = rows[0].toArray().size();
    QVariantList values;
    for (const QJsonValue row : rows) {
        for (const QJsonValue cell : row.toArray().size() == columns ? row.toArray() : QJsonArray()) {
            if (cell.toInteger(-1) >= 0)
                values << cell.toDouble();
        }
    }
    const bool drawable = values.size() == rows.size() * columns && std::max(rows.size(), columns) <= Board::maxSize;
    constexpr int longestText = 300;
    return {{"text", asText(value).left(longestText)},
            {"values", drawable ? values : QVariantList()},
            {"columns", drawable ? columns : 0}};
}

QVariantMap shown(const Verdict &verdict)
{
    if (verdict.status == Status::NotJudged || (verdict.status == Status::Pass && !verdict.supplied.isEmpty()))
        return {{"status", nameOf(verdict.status)}, {"message", verdict.message() + verdict.suppliedNote()}};
    const bool anyOf = verdict.task->drawsAtRandom();
    const Case &given = verdict.given;
    const QVariantMap expected = shown(verdict.expected);
    QVariantMap map{{"status", nameOf(verdict.status)},
                    {"name", verdict.task->name},
                    {"message", (verdict.message() + ' ' + verdict.suppliedNote()).trimmed()},
                    {"line", verdict.line()},
                    {"direction", given.direction ? quarterTurns(*given.direction) : -1},
                    {"onRow", !given.row.empty()},
                    {"anyOf", anyOf},
                    {"given", shown(given.row.empty() ? toJson(given.board) : toJson(given.row))},
                    {"expected", expected}};
    if (verdict.status != Status::Fail || verdict.fault)
        return map;
    QVariantMap got = shown(verdict.got);
    const QVariantList cells = got["values"].toList();
    QVariantList wrong;
    for (int cell = 0; cell < cells.size() && !anyOf; ++cell) {
        if (cells[cell] != expected["values"].toList().value(cell))
            wrong << cell;
    }
    got["wrong"] = wrong;
    map["got"] = got;
    return map;
}

QVariantMap shown(const Fault &error)
{
    return {{"status", "fail"}, {"message", error.located()}, {"line", error.line}, {"code", error.code.trimmed()}};
}

} // namespace atelier::workshop
