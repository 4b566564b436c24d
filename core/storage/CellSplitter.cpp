#include "core/storage/CellSplitter.h"

#include "core/rules/Board.h"
#include "core/storage/InputError.h"

#include <QRegularExpression>

#include <algorithm>

namespace atelier {
namespace {

using Rows = QList<QStringList>;
using Pattern = QRegularExpression;

constexpr QChar noBreakSpace(0xA0);
constexpr int lessonSize = 4;

/// `[[` or its like, followed by a cell: not the `[[` of a type such as `list[list[int]]`, nor `array([[`.
const Pattern &nestedOpening()
{
    static const Pattern pattern(R"([\[({]\s*+[\[({](?!\s*+[\[({\])}]))");
    return pattern;
}

QString normalised(QString text)
{
    static const Pattern invisible(R"([\x{FEFF}\x{200B}-\x{200F}\x{2060}\x{1A}])");
    static const Pattern lineEnd(R"(\r\n?|[\x{2028}\x{2029}\x{85}\f])");
    static const Pattern oddSpace(R"([\x{2000}-\x{200A}\x{202F}\x{3000}])");
    static const Pattern quote(R"([“”„]|«[ \x{A0}]?|[ \x{A0}]?»|(?<!\d)['‘’]|['‘’](?!\d))");
    // A spreadsheet's "#REF!" or "###" is a wrong cell, not a comment.
    static const Pattern comment(R"((?m)(?://|#(?!#*+[A-Z/0]*+(?:[!?]|(?<=N/A)|(?<=##)(?=[,;\t]|$))))[^\n]*|)"
                                 R"(/\*[\s\S]*?(?:\*/|\z)|^```[^\n]*|^"?sep=."?$|\\$)");
    // A no-break space is a thousands separator in "1 024", and a plain space elsewhere, as in "2 128".
    static const Pattern grouped(R"((?<![\d.,])(?:1\x{A0}024|2\x{A0}048|4\x{A0}096|8\x{A0}192|16\x{A0}384|)"
                                 R"(32\x{A0}768|65\x{A0}536)(?!\d))");
    text.remove(invisible).replace(lineEnd, "\n").replace(oddSpace, noBreakSpace).replace(quote, "\"").remove(comment);
    for (auto match = grouped.match(text); match.hasMatch(); match = grouped.match(text, match.capturedEnd() - 1))
        text.remove(text.indexOf(noBreakSpace, match.capturedStart()), 1);
    return text.replace(noBreakSpace, ' ');
}

QStringList splitAt(const QString &line, QChar separator)
{
    QStringList cells{QString()};
    bool quoted = false;
    for (const QChar character : line) {
        if (character == '"')
            quoted = !quoted;
        else if (!quoted && (separator == ' ' ? character.isSpace() : character == separator))
            cells.append(QString());
        else
            cells.last() += character;
        // Among spaces only quotes can mark an empty cell.
        if (character == '"' && !quoted && separator == ' ' && cells.last().isEmpty())
            cells.last() = ".";
    }
    for (QString &cell : cells)
        cell = cell.trimmed();
    if (separator == ' ')
        cells.removeAll(QString());
    return cells;
}

QStringList splitLine(QString line)
{
    static const Pattern wholeQuoted(R"(^\s*"([^"]*)\"[\s;,]*$)");
    static const Pattern punctuationThenTab("[,;] *\t");
    line.replace(wholeQuoted, "\\1");
    for (const QChar separator : QStringView(u";|\t,")) {
        if (separator == '\t' && line.contains(punctuationThenTab))
            continue;
        QStringList cells = splitAt(line, separator);
        if (cells.size() < 2)
            continue;
        // "2 2 0 4;" is split by spaces or commas: its last mark only ends the row.
        const bool onlyEndsRow = cells.size() == 2 && (cells[0].isEmpty() || cells[1].isEmpty());
        return onlyEndsRow ? splitLine(cells.join(QString())) : cells;
    }
    return splitAt(line, ' ');
}

bool isCell(const QString &cell)
{
    return CellSplitter::isEmptyCell(cell) || CellSplitter::isNumber(cell);
}

bool isBlank(const QStringList &cells)
{
    return std::ranges::all_of(cells, &QString::isEmpty);
}

bool isPlainRow(const QStringList &cells)
{
    return cells.size() > 1 && std::ranges::all_of(cells, isCell);
}

/// Whether a spreadsheet's blank cells are known not to be the board's, since that writes its own empty cells.
bool writesEveryEmptyCell(const QStringList &cells)
{
    static const Pattern writtenEmpty("^(?:[._·]|0(?:[.,]0+)?)$");
    return !cells.contains(QString()) && cells.indexOf(writtenEmpty) >= 0;
}

/// The values of a board written on one line, as `String(grille)` prints it; nothing if it is written otherwise.
QStringList valuesOnOneLine(const QStringList &lines)
{
    static const Pattern wholeRow(R"((?:^|[\d._·] *)/|^[\d.]+(?:[ ,]+[\d.]+){2})");
    QStringList values;
    int blankRows = 0;
    for (const QString &line : lines) {
        const QStringList cells = splitLine(line);
        blankRows += cells.size() > 1 && isBlank(cells) ? 1 : 0;
        const auto words = std::ranges::count_if(cells, std::not_fn(isCell));
        const bool isTitle = words * 2 >= cells.size() - cells.count(QString());
        if (isTitle || (cells.size() == 1 && values.isEmpty()))
            continue;
        if (!values.isEmpty() || cells.size() <= Board::maxSize || !cells.filter(wholeRow).isEmpty())
            return {};
        values = cells;
    }
    // Among blank rows, a line that is short enough may be one row of a table.
    const bool mayBeOneRow =
        blankRows >= Board::minSize - 1 && values.size() - values.count(QString()) <= Board::maxSize;
    return mayBeOneRow ? QStringList() : values;
}

QStringList plainLines(const QString &text)
{
    static const Pattern assignment(R"((?m)^[^=\n\d]*+(?:\d++[^=\n\d]*+)?= *)");
    static const Pattern bracket(R"((?m)^[ \t]*+[\[({]|[\])}][ \t,;]*+$| ?/ *+$)");
    static const Pattern betweenBrackets(R"([\])}][ \t,;]*+[\[({])");
    static const Pattern rule(R"((?m)^(?=.*[-=─]{3})[-=─+|: ]++$)");
    static const Pattern framed(R"((?m)^ *+\|(.*)\| *+$)");
    QString plain = text;
    plain.remove(rule).remove(assignment).replace(betweenBrackets, "\n").remove(bracket).replace(framed, "\\1");
    QStringList lines = plain.split('\n');
    lines.removeIf([](const QString &line) { return line.count(' ') == line.size(); });
    return lines;
}

QStringList rowLines(const QStringList &lines)
{
    if (std::ranges::count_if(lines, [](const QString &line) { return isPlainRow(splitLine(line)); }) >= 2)
        return lines;
    // The rows share a line, between slashes or else semicolons or bars.
    for (const QChar separator : QStringView(u"/;|")) {
        for (qsizetype index = lines.size() - 1; index >= 0; --index) {
            if (lines[index].contains(separator)) {
                const QString line = lines[index].trimmed().remove('"');
                return lines.first(index) + line.split(separator, Qt::SkipEmptyParts) + lines.mid(index + 1);
            }
        }
    }
    return lines;
}

/// A title or a footnote, as opposed to a row with a slip in it, which must be reported.
bool isProse(const QStringList &cells, qsizetype width, qsizetype rowCount)
{
    const auto words = std::ranges::count_if(cells, std::not_fn(isCell));
    const auto filled = cells.size() - cells.count(QString());
    if (cells.size() == width && rowCount <= width)
        return false;
    return (words > 0 && words * 2 >= filled) || (words > 0 && !isCell(cells.first())) ||
           (cells.size() == 1 && rowCount > width);
}

/// Drops all blank rows and columns round a square that leaves none of its own cells blank.
void cropToWrittenSquare(Rows &rows)
{
    const auto top = std::ranges::find_if_not(rows, isBlank);
    if (top == rows.end())
        return;
    Rows square(top, std::find_if_not(rows.rbegin(), rows.rend(), isBlank).base());
    const qsizetype left = std::ranges::find_if_not(*top, &QString::isEmpty) - top->begin();
    QStringList all;
    for (QStringList &cells : square) {
        if (!isBlank(cells.mid(0, left) + cells.mid(left + square.size())))
            return;
        cells = cells.mid(left, square.size());
        all += cells;
    }
    if (square.size() >= Board::minSize && all.size() == square.size() * square.size() && writesEveryEmptyCell(all))
        rows = square;
}

bool hasBlankFirstRowAndColumn(const Rows &rows)
{
    const auto startsBlank = [&](const QStringList &cells) {
        return cells.size() == rows.size() && cells[0].isEmpty();
    };
    return !rows.isEmpty() && isBlank(rows.first()) && std::ranges::all_of(rows, startsBlank);
}

/// Drops what a spreadsheet adds round a table, but only as far as it takes to make a square: an empty row or column
/// may as well be part of the board.
void trimMargins(Rows &rows)
{
    const auto width = [&] { return std::ranges::max(rows, {}, &QStringList::size).size(); };
    while (!rows.isEmpty() && rows.size() > width() && isBlank(rows.last()) != isBlank(rows.first()))
        rows.removeAt(isBlank(rows.last()) ? rows.size() - 1 : 0);
    if (rows.isEmpty())
        return;
    const auto endsEmpty = [](const QStringList &cells) { return !cells.isEmpty() && cells.last().isEmpty(); };
    const auto startsEmpty = [](const QStringList &cells) { return !cells.isEmpty() && cells.first().isEmpty(); };
    const bool dropFirst = std::ranges::all_of(rows, startsEmpty) && !std::ranges::all_of(rows, endsEmpty);
    for (QStringList &cells : rows) {
        while (cells.size() > rows.size() && (dropFirst ? startsEmpty(cells) : endsEmpty(cells)))
            cells.removeAt(dropFirst ? 0 : cells.size() - 1);
    }
    while (rows.size() > Board::maxSize && hasBlankFirstRowAndColumn(rows)) {
        rows.removeFirst();
        for (QStringList &cells : rows)
            cells.removeFirst();
    }
}

Rows splitTable(const QStringList &lines)
{
    Rows rows;
    for (const QString &line : rowLines(lines))
        rows << splitLine(line);
    const auto plainRow = std::ranges::find_if(rows, isPlainRow);
    if (plainRow == rows.end())
        return std::ranges::any_of(rows, [](const QStringList &cells) { return std::ranges::any_of(cells, isCell); })
                   ? rows
                   : Rows();
    const qsizetype width = plainRow->size();
    const auto isMargin = [&](qsizetype index) {
        return rows[index].isEmpty() || isProse(rows[index], width, rows.size());
    };
    const auto dropMargin = [&](bool atTop) {
        // An empty row between two lines of prose is no row either.
        qsizetype depth = 0;
        const auto index = [&] { return atTop ? depth : rows.size() - 1 - depth; };
        while (depth < rows.size() - 1 && !rows[index()].isEmpty() && isBlank(rows[index()]))
            ++depth;
        if (rows.isEmpty() || !isMargin(index()))
            return false;
        rows.remove(atTop ? 0 : index(), depth + 1);
        return true;
    };
    while (dropMargin(true) || dropMargin(false)) {
    }
    cropToWrittenSquare(rows);
    trimMargins(rows);
    return rows;
}

} // namespace

bool CellSplitter::isEmptyCell(const QString &cell)
{
    return cell.isEmpty() || cell == '.' || cell == '_' || cell == u'·';
}

bool CellSplitter::isNumber(const QString &cell)
{
    static const Pattern number(R"(^[-+−]?[0-9]++(?:[.,'’][0-9]++| [0-9]{3}(?![0-9]))*+(?:[eE]\+?[0-9]{1,2})?$)");
    return number.match(cell).hasMatch();
}

QList<QStringList> CellSplitter::split(QString text)
{
    text = normalised(std::move(text));
    const qsizetype start = text.indexOf(nestedOpening());
    if (start >= 0) {
        const Rows rows = splitNested(text, start);
        return rows.size() == 1 && rows[0].size() > Board::maxSize ? foldIntoSquare(rows[0]) : rows;
    }
    const QStringList lines = plainLines(text);
    if (const QStringList values = valuesOnOneLine(lines); !values.isEmpty())
        return foldIntoSquare(values);
    Rows rows = splitTable(lines);
    refuseAmbiguousMargin(rows);
    return rows;
}

QList<QStringList> CellSplitter::foldIntoSquare(QStringList cells)
{
    QStringList inner = cells;
    while (!inner.isEmpty() && (inner.first().isEmpty() || inner.last().isEmpty()))
        inner.removeAt(inner.last().isEmpty() ? inner.size() - 1 : 0);
    if (writesEveryEmptyCell(inner))
        cells = inner;
    for (qsizetype size = Board::minSize; size <= Board::maxSize; ++size) {
        const bool endsWithSeparator = cells.size() == size * size + 1 && cells.last().isEmpty();
        if (cells.size() != size * size && !endsWithSeparator)
            continue;
        Rows rows;
        for (qsizetype row = 0; row < size; ++row)
            rows << cells.mid(row * size, size);
        return rows;
    }
    throw InputError(tr("A board on one line has 9, 16, 25, 36, 49 or 64 values; this one has %1.").arg(cells.size()));
}

void CellSplitter::refuseAmbiguousMargin(const QList<QStringList> &rows)
{
    // The lesson's own size is taken as it stands: many of its positions leave the first row and column empty.
    if (rows.size() <= lessonSize || !hasBlankFirstRowAndColumn(rows))
        return;
    throw InputError(tr("The first row and column are blank: is this a %1×%1 board, or a smaller one that does not "
                        "start in cell A1? Start the board in A1, and write 0 in its empty cells.")
                         .arg(rows.size()));
}

QList<QStringList> CellSplitter::splitNested(const QString &text, qsizetype start)
{
    static const Pattern row(R"(\G[\s,;]*+[\[({]([^\[\](){}]*+)[\])}])");
    static const Pattern closing(R"(\G[\s,;]*+[\])}])");
    static const Pattern furtherRow(R"(\G[\s,]*+[\[({]?\s*+\d)");
    Rows rows;
    qsizetype position = start + 1;
    for (auto match = row.match(text, position); match.hasMatch(); match = row.match(text, position)) {
        const QString content = match.captured(1).simplified();
        QStringList cells = splitAt(content, content.contains(';') ? ';' : content.contains(',') ? ',' : ' ');
        if (cells.size() > 1 && cells.last().isEmpty() && !content.endsWith('"'))
            cells.removeLast();
        // NumPy prints "2." for a float.
        for (QString &cell : cells) {
            if (cell.size() > 1 && cell.endsWith('.'))
                cell.chop(1);
        }
        rows << cells;
        position = match.capturedEnd();
    }
    const auto end = closing.match(text, position);
    if (!end.hasMatch())
        throw InputError(tr("Row %1: a bracket is missing here or just before.").arg(rows.size() + 1));
    if (furtherRow.match(text, end.capturedEnd()).hasMatch() || text.indexOf(nestedOpening(), end.capturedEnd()) >= 0)
        throw InputError(
            tr("There are more rows after row %1, where the board closes. Give one board.").arg(rows.size()));
    return rows;
}

} // namespace atelier
