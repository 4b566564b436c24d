#include "core/storage/BoardText.h"

#include "core/storage/InputError.h"

#include <QStringEncoder>
#include <QTest>

using namespace atelier;

namespace {

/// The board in its plainest form, or else the error's message.
QString read(const QByteArray &bytes)
{
    try {
        return BoardText::format(BoardText::parseFile(bytes));
    } catch (const InputError &error) {
        return error.message();
    }
}

} // namespace

class BoardTextTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormOfTheExample_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *name, const QByteArray &text) { QTest::newRow(name) << text; };
        const QByteArray nested = "[[2,2,0,4],[4,2,0,2],[4,0,0,8],[0,4,4,0]]";
        const QByteArray lines = "2 2 0 4\n4 2 0 2\n4 0 0 8\n0 4 4 0\n";
        const auto split = [&](const char *separator) { return QByteArray(lines).replace(' ', separator); };
        row("json", nested);
        row("var", "var grille = " + nested + ";");
        row("annotated", "grille: list[list[int]] = " + nested + "  # 4x4");
        row("numpy", "self.grille2 = np.array(" + nested + ")\nprint(grille[0][1])");
        row("tuples", "g = ((2,2,0,4),(4,2,0,2),(4,0,0,8),(0,4,4,0))");
        row("several lines", "// 2048\nconst g = [\n [2, 2, 0, 4], // top\n [4,2,0,2,],\n [4,0,0,8],\n [0,4,4,0],\n];");
        row("printed by numpy", "[[2. 2. 0. 4.]\n [4. 2. 0. 2.]\n [4. 0. 0. 8.]\n [0. 4. 4. 0.]]");
        row("printed row by row", "[2, 2, 0, 4]\n[4, 2, 0, 2]\n[4, 0, 0, 8]\n[0, 4, 4, 0]");
        row("slashes", "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0");
        row("slashes and commas", "Exemple\n2,2,0,4 / 4,2,0,2 / 4,0,0,8 / 0,4,4,0");
        row("quoted whole", "\"2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0\"");
        row("semicolons between rows", "2 2 0 4; 4 2 0 2; 4 0 0 8; 0 4 4 0");
        const QByteArray flat = "2,2,0,4,4,2,0,2,4,0,0,8,0,4,4,0";
        row("String(grille)", flat);
        row("one line, quoted by a console", "> String(grille)\n'" + flat + "'\n");
        row("one list", "var grille = [" + flat + ",];");
        row("one list in a list", "[[" + flat + "]]");
        row("one line of spaces under a title", "Grille du 25/12/2026\n" + QByteArray(flat).replace(',', ' '));
        row("one line of semicolons", QByteArray(flat).replace(',', ';') + ';');
        row("one spreadsheet row", QByteArray(flat).replace(',', '\t').replace("0", ""));
        row("one spreadsheet row from B2", QByteArray(16, ',') + "\n," + flat);
        row("one line among blank rows", ",,,\n,,,\n" + flat + "\n,,,\n");
        const auto placed = [&](const QByteArray &left, const QByteArray &right) {
            return left + split(";").chopped(1).replace("\n", right + '\n' + left) + right + '\n';
        };
        row("from B2", ";;;;\n" + placed(";", ""));
        row("from B3 under a title", "Grille;;;;\n;;;;\n" + placed(";", ""));
        row("from C2", ";;;;;\n" + placed(";;", ""));
        row("a margin all round", ";;;;;\n" + placed(";", ";") + ";;;;;\n");
        row("dots", QByteArray(lines).replace('0', '.'));
        row("commas", split(", "));
        row("no-break spaces", split("\xC2\xA0"));
        row("trailing separators", split(";").replace("\n", ";\n"));
        row("empty spreadsheet cells", split("\t").replace("0", ""));
        row("empty cells and a title", "Grille du 25/12/2026;;;\n;;;\n" + split(";").replace("0", ""));
        row("title", "Ma grille 2048 :\n\n" + lines + "\n\n");
        row("title of four words", "Grille du jeu 2048\n" + lines);
        row("title that is a number", "2048\n" + lines);
        row("header", "A,B,C,D\n" + split(","));
        row("Excel's separator line", "sep=;\n" + split(";"));
        row("empty first column", "," + split(",").replace("\n", "\n,").chopped(1));
        row("quoted cells", "\"2\";\"2\";\"\";\"4\"\n'4';'2';'0';'2'\n“4”;0;0;8\n0;4;4;0");
        row("decimals", split(",0;"));
        row("markdown",
            "| 2 | 2 | 0 | 4 |\n|---|---|---|---|\n| 4 | 2 |   | 2 |\n| 4 | 0 | 0 | 8 |\n| 0 | 4 | 4 | 0 |");
        row("Windows", "\xEF\xBB\xBF" + QByteArray(lines).replace("\n", "\r\n"));
        row("Windows-1252", "Grille d\x92\xE9l\xE8ve\r\n" + split("\xA0"));
        row("UTF-16", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(lines)));
        row("UTF-16 with no mark", QStringEncoder(QStringConverter::Utf16BE)(QString(nested)));
    }

    void everyFormOfTheExample()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(read(text), "[[2,2,0,4],[4,2,0,2],[4,0,0,8],[0,4,4,0]]");
    }

    void otherBoardsAndErrors_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &text, const char *expected) {
            QTest::newRow(name) << text << QString(expected);
        };
        row("empty spreadsheet rows", ";;\n2;;\n;;\n", "[[0,0,0],[2,0,0],[0,0,0]]");
        row("empty first row under a title", "Titre;;\n;;\n2;;\n;;4\n", "[[0,0,0],[2,0,0],[0,0,4]]");
        row("nine on one line", "2 0 0 0 4 0 0 0 8", "[[2,0,0],[0,4,0],[0,0,8]]");
        row("sixty-four on one line", QByteArray("0,").repeated(63) + '2', "[0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,2]]");
        row("eight rows, each ended", QByteArray("2,0,0,0,0,0,0,4;").repeated(8), "[[2,0,0,0,0,0,0,4],[2,");
        row("one filled row of eight", "2;;;;;;;4;\n" + QByteArray(";;;;;;;;\n").repeated(7), "[[2,0,0,0,0,0,0,4],[0,");
        row("fifteen on one line", QByteArray("2,0,4,").repeated(5), "64 values; this one has 15");
        row("slip on one line", "2,0,0,0,4,x,0,0,8", "Row 2, column 3: “x” is not a number");
        row("spreadsheet error on one line", "2,0,0,0,#DIV/0!,0,0,0,8", "Row 2, column 2: “#DIV/0!” is not a number");
        row("B2 or 5×5", ";;;;\n;2;2;;4\n;4;2;;2\n;4;;;8\n;;4;4;", "is this a 5×5 board, or a smaller one");
        row("B2 or 5×5, full", ",,,,\n" + QByteArray(",2,4,8,2\n").repeated(4), "is this a 5×5 board");
        row("C3 or 6×6", ";;;;;\n;;;;;\n" + QByteArray(";;2;;;4\n").repeated(4), "is this a 6×6 board");
        row("5×5 with zeros", "0;0;0;0;0\n" + QByteArray("0;2;0;0;4\n").repeated(4), "[[0,0,0,0,0],[0,2,0,0,4],");
        row("5×5 with one zero", "0;;;;\n" + QByteArray(";2;;;4\n").repeated(4), "[[0,0,0,0,0],[0,2,0,0,4],");
        row("4×4 with blanks", ";;;\n;2;;\n;;;\n;;;4", "[[0,0,0,0],[0,2,0,0],[0,0,0,0],[0,0,0,4]]");
        row("3×3 from B2", ";;;\n;2;0;0\n;0;0;0\n;0;0;4", "[[2,0,0],[0,0,0],[0,0,4]]");
        row("8×8 from B2", ";;;;;;;;\n" + QByteArray(";2;;;;;;;4\n").repeated(8), "[[2,0,0,0,0,0,0,4],[2,");
        row("thousands",
            "1\xC2\xA0"
            "024;2 048;\"4,096\"\n0;0;0\n0;0;1073741824",
            "[[1024,2048,4096],[0,0,0],[0,0,1073741824]]");
        row("scientific", "2E+00;1,024E+03;0\n0;0;0\n0;0;0", "[[2,1024,0],[0,0,0],[0,0,0]]");
        row("spreadsheet error", "2;2;#REF!\n0;0;0\n0;0;0", "Row 1, column 3: “#REF!” is not a number");
        row("column too narrow", "2;2;0\n0;0;###\n0;0;0", "Row 2, column 3: “###” is not a number");
        row("not a power of two", "2 2 0/4 6 0/0 0 0", "Row 2, column 2: 6 is not a tile");
        row("one", "[[2,2,1],[0,0,0],[0,0,0]]", "Row 1, column 3: 1 is not a tile");
        row("negative", "2 2 0/0 0 0/-2 0 0", "Row 3, column 1: -2 is not a tile");
        row("fraction", "2 2.5 0/0 0 0/0 0 0", "Row 1, column 2: 2.5 is not a tile");
        row("too large", "2 2 0/0 0 2147483648/0 0 0", "Row 2, column 3: 2147483648 is too large");
        row("far too large", "2 2 0/0 0 99999999999999999999999/0 0 0", "is too large");
        row("slip in the first row", "x 2 0 4\n4 2 0 2\n4 0 0 8\n0 4 4 0", "Row 1, column 1: “x” is not a number");
        row("slip in the last row", "2 2 0\n4 2 0\n4 0 O", "Row 3, column 3: “O” is not a number");
        row("short row", "2 2 0 4/4 2 0/4 0 0 8/0 4 4 0", "Row 2, column 4: a cell is missing");
        row("long row", "[[2,2,0],[4,2,0,2],[4,0,0]]", "Row 2, column 4: one cell too many");
        row("not square", "2 2 0 4/4 2 0 2/4 0 0 8", "not square");
        row("too small", "2 2/2 2", "3 to 8 rows");
        row("unclosed", "[[2,2,0],[4,2,0],[4,0,0]", "a bracket is missing");
        row("two boards", "[[2,2,0],[4,2,0],[4,0,0]]\n[[2,2,0],[4,2,0],[4,0,0]]", "Give one board");
        row("nothing", " \n", "No board found");
        row("prose", "hello there", "No board found");
        row("too long", QByteArray(BoardText::maxBytes + 1, ' '), "64 KiB");
    }

    void otherBoardsAndErrors()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QVERIFY2(read(text).contains(expected), qPrintable(read(text)));
    }
};

QTEST_GUILESS_MAIN(BoardTextTest)
#include "BoardTextTest.moc"
