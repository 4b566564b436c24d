#include "core/workshop/judge/Puzzle.h"

#include "core/code/Listing.h"

#include <QTest>

using namespace atelier;
using namespace atelier::workshop;

namespace {

const Host host{qEnvironmentVariable("ATELIER_PROGRAM"), true};

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void theSolutionPassesAndEachDistractorFails_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("language");
        for (const QString &name : namesWithPage()) {
            for (const char *language : {"javascript", "python"})
                QTest::addRow("%s %s", qPrintable(name), language) << name << QString(language);
        }
    }

    void theSolutionPassesAndEachDistractorFails()
    {
        QFETCH(QString, name);
        QFETCH(QString, language);
        const Puzzle puzzle(*findTask(name), codeLanguageFromName(language));
        QCOMPARE(Puzzle::indentationProblem(puzzle.solution()), "");
        const Verdict verdict = puzzle.judge(puzzle.solution(), host);
        QVERIFY2(verdict.status == Status::Pass, qPrintable(verdict.message()));
        QVERIFY(!puzzle.distractors().isEmpty());
        for (const auto &[original, text] : puzzle.distractors()) {
            Puzzle::Pieces pieces = puzzle.solution();
            pieces[original].text = text;
            QVERIFY2(puzzle.judge(pieces, host).status == Status::Fail, qPrintable(text));
        }
        QCOMPARE(puzzle.shuffledPieces().size(), puzzle.solution().size() + puzzle.distractors().size());
        QVERIFY(puzzle.shuffledPieces().front().text != puzzle.solution().front().text);
    }

    void anyOrderThatWorksIsRightAndIndentationCounts()
    {
        for (const CodeLanguage language : {CodeLanguage::JavaScript, CodeLanguage::Python}) {
            const Puzzle puzzle(*findTask("decale_zeros"), language);
            Puzzle::Pieces pieces = puzzle.solution();
            pieces.swapItemsAt(2, 3);
            pieces.prepend({.text = "not code", .isSetAside = true});
            QCOMPARE(puzzle.judge(pieces, host).status, Status::Pass);
            pieces.back().depth = 2;
            QCOMPARE(QString(puzzle.judge(pieces, host).mistake->id), "returns-inside-loop");
            pieces.back().depth = 4;
            QCOMPARE(Puzzle::indentationProblem(pieces), "Line 6 is indented too far.");
            pieces[2].depth = 1;
            QVERIFY(Puzzle::indentationProblem(pieces).startsWith("Line 2 opens a block"));
        }
    }

    void everyTasksPseudoCodeLeavesSomethingToFind()
    {
        for (const QLocale::Language spoken : {QLocale::English, QLocale::French}) {
            QLocale::setDefault(spoken);
            const Listing listing(CodeLanguage::Pseudo);
            QVERIFY(!listing.text().contains(u'⟦'));
            QVERIFY(listing.functionText("rotation_matrice", &Listing::Line::withBlanks).contains("resultat[?][?]"));
            for (const QString &name : namesWithPage()) {
                QVERIFY2(listing.functionText(name, &Listing::Line::withBlanks) != listing.functionText(name),
                         qPrintable(name));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PuzzleTest)
#include "PuzzleTest.moc"
