#include "app/cli/Arguments.h"

#include "core/storage/BoardText.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/system/Paths.h"
#include "core/system/Terminal.h"

#include <QFile>

#include <fstream>

namespace atelier::cli {

Arguments::Arguments(const QList<Option> &options, const QStringList &words)
{
    for (const Option &option : options)
        m_parser.addOption(QCommandLineOption(option.name, option.description, option.valueName));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (m_parser.parse(words))
        return;
    if (!m_parser.unknownOptionNames().isEmpty())
        throw InputError(tr("Unknown option --%1. See --help.").arg(m_parser.unknownOptionNames().first()));
    for (const Option &option : options) {
        if (option.valueName.isEmpty() && !words.filter("--" + option.name + '=').isEmpty())
            throw InputError(tr("--%1 takes no value.").arg(option.name));
    }
    throw InputError(tr("%1 needs a value.").arg(words.last()));
}

Option Arguments::boardOption()
{
    return {"board", tr("TEXT"), tr("A board, such as \"2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0\"")};
}

Option Arguments::boardFileOption()
{
    return {"board-file", tr("FILE"), tr("Read the board from a file; - is standard input")};
}

Option Arguments::seedOption()
{
    return {"seed", "N", tr("The seed of the random draws, from 0 to 4294967295")};
}

Option Arguments::sizeOption()
{
    return {"size", "N", tr("Cells a side, from 3 to 8 (default: 4)")};
}

Option Arguments::oddsOption()
{
    return {"odds", "lesson|classic", tr("A 4 comes 1 time in 5 (lesson, the default) or in 10")};
}

Option Arguments::movesOption()
{
    return {"moves", "LDRU…", tr("One letter a move: Left, Down, Right, Up")};
}

Option Arguments::jsonOption()
{
    return {"json", {}, tr("Print JSON")};
}

void Arguments::require(const QString &name) const
{
    if (!has(name))
        throw InputError(tr("--%1 is required. See --help.").arg(name));
}

QString Arguments::text(const QString &name) const
{
    require(name);
    return m_parser.value(name);
}

qint64 Arguments::integer(const QString &name, qint64 lowest, qint64 highest) const
{
    bool valid = false;
    const qint64 value = text(name).toLongLong(&valid);
    if (!valid || value < lowest || value > highest) {
        throw InputError(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(name, QString::number(lowest), QString::number(highest), text(name)));
    }
    return value;
}

int Arguments::choice(const QString &name, const QStringList &choices) const
{
    const qsizetype index = choices.indexOf(text(name).toLower());
    if (index < 0)
        throw InputError(tr("--%1 takes one of %2, not “%3”.").arg(name, choices.join(", "), text(name)));
    return static_cast<int>(index);
}

std::optional<Board> Arguments::board() const
{
    if (has("board") && has("board-file"))
        throw InputError(tr("Give --board or --board-file, not both."));
    if (has("board"))
        return BoardText::parse(text("board"));
    if (!has("board-file"))
        return std::nullopt;
    const QString path = text("board-file");
    // One byte past the limit is enough to refuse an endless input.
    constexpr int mostBytes = BoardText::maxBytes + 1;
    if (path == '-')
        return BoardText::parseFile(system::readUnchanged(stdin, mostBytes));
    std::ifstream file(system::nativePath(path), std::ios::binary);
    if (!file || Files::isFolder(path)) {
        throw InputError((!Files::exists(path)    ? tr("Cannot read “%1”: there is no such file.")
                          : Files::isFolder(path) ? tr("Cannot read “%1”: it is a folder.")
                                                  : tr("Cannot read “%1”: permission denied."))
                             .arg(path));
    }
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    return BoardText::parseFile(bytes.left(file.read(bytes.data(), mostBytes).gcount()));
}

Board Arguments::requiredBoard() const
{
    if (!has("board-file"))
        require("board");
    return *board();
}

Seed Arguments::seed() const
{
    return static_cast<Seed>(integer("seed", 0, std::numeric_limits<Seed>::max()));
}

Odds Arguments::odds() const
{
    return has("odds") ? static_cast<Odds>(choice("odds", {nameOf(Odds::Lesson), nameOf(Odds::Classic)}))
                       : Odds::Lesson;
}

int Arguments::size() const
{
    return has("size") ? static_cast<int>(integer("size", Board::minSize, Board::maxSize)) : Board::defaultSize;
}

std::vector<Direction> Arguments::moves() const
{
    const QString letters = text("moves");
    std::vector<Direction> moves;
    for (qsizetype index = 0; index < letters.size(); ++index) {
        if (const auto direction = directionFromLetter(letters[index].toUpper().unicode())) {
            moves.push_back(*direction);
        } else if (!letters[index].isSpace() && letters[index] != ',') {
            throw InputError(tr("--moves: “%1” at position %2 is not one of L, D, R, U (left, down, right, up).")
                                 .arg(QString(letters[index]), QString::number(index + 1)));
        }
    }
    return moves;
}

Setup Arguments::setup(Seed fallback) const
{
    Setup setup{size(), odds(), has("seed") ? seed() : fallback, board()};
    if (setup.start) {
        BoardText::requirePlayable(*setup.start);
        if (has("size") && setup.size != setup.start->size())
            throw InputError(tr("--size is %1, but the board has %2 rows.").arg(setup.size).arg(setup.start->size()));
        setup.size = setup.start->size();
    }
    return setup;
}

} // namespace atelier::cli
