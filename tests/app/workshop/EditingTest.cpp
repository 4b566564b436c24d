#include "app/workshop/Brackets.h"
#include "app/workshop/CodeSearch.h"

#include <QTest>

using namespace atelier;
using namespace atelier::workshop;

class EditingTest : public QObject {
    Q_OBJECT

    QTextDocument m_document;
    CodeEditing m_editing;
    std::optional<Brackets> m_brackets;

    void open(const QString &text, QmlCodeLanguage::Value language = QmlCodeLanguage::JavaScript)
    {
        m_document.setPlainText(text);
        m_editing.setDocument(&m_document);
        m_editing.setProperty("language", language);
        m_brackets.emplace().setProperty("editing", QVariant::fromValue(&m_editing));
    }

    /// As the editor does, from the end of the text. Gives the text with ‸ at the cursor.
    QString type(const QString &keys)
    {
        int cursor = m_document.characterCount() - 1;
        for (const QChar key : keys) {
            const int moved = key == '\n' ? m_editing.breakLine(cursor, cursor) : m_brackets->type(key, cursor, cursor);
            if (moved < 0)
                m_editing.select(cursor, cursor).insertText(key);
            cursor = moved < 0 ? cursor + 1 : moved;
        }
        return m_document.toPlainText().insert(cursor, u'‸');
    }

private slots:
    void typing_data()
    {
        QTest::addColumn<QmlCodeLanguage::Value>("language");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("text");
        const auto js = QmlCodeLanguage::JavaScript;
        const auto python = QmlCodeLanguage::Python;

        QTest::newRow("brackets close") << js << "f(a[0"
                                        << "f(a[0‸])";
        QTest::newRow("closers are not doubled") << js << "f(a[0], g())"
                                                 << "f(a[0], g())‸";
        QTest::newRow("a block opens") << js << "if (a) {\nb"
                                       << "if (a) {\n    b‸\n}";
        QTest::newRow("blocks typed whole") << js << "{\n{\nb\n}\n}"
                                            << "{\n    {\n        b\n    }\n}‸";
        QTest::newRow("not in a string") << js << "f(':-(', ')'"
                                         << "f(':-(', ')'‸)";
        QTest::newRow("not in a comment") << python << "# a ("
                                          << "# a (‸";
        QTest::newRow("return ends a block") << python << "if a:\nreturn 1\n"
                                             << "if a:\n    return 1\n‸";
        QTest::newRow("unless it goes on") << python << "if a:\nreturn (1,\n"
                                           << "if a:\n    return (1,\n    ‸)";
        QTest::newRow("a longer name") << python << "if a:\npassage = 1\n"
                                       << "if a:\n    passage = 1\n    ‸";
        QTest::newRow("braces end theirs") << js << "{\nreturn\n}"
                                           << "{\n    return\n}‸";
    }

    void typing()
    {
        QFETCH(QmlCodeLanguage::Value, language);
        QFETCH(QString, keys);
        QFETCH(QString, text);
        open("", language);
        QCOMPARE(type(keys), text);
    }

    void partnersSkipStringsAndComments()
    {
        open("f(')' /* ( */) [}");
        QCOMPARE(m_brackets->pairAt(2), (QList{1, 13}));
        QCOMPARE(m_brackets->pairAt(14), (QList{13, 1}));
        QCOMPARE(m_brackets->pairAt(4), QList<int>());
        QCOMPARE(m_brackets->pairAt(16), QList{15});
    }

    void commentsComeAndGo()
    {
        const QString code = "    if a:\n\n        # why\n        b\nc";
        open(code, QmlCodeLanguage::Python);
        m_editing.toggleComment(0, 30);
        QCOMPARE(m_editing.code(), "    # if a:\n\n    #     # why\n    #     b\nc");
        m_editing.toggleComment(0, 35);
        QCOMPARE(m_editing.code(), code);
    }

    void homeAlternates()
    {
        open("a\n    bc");
        QCOMPARE(m_editing.homeFrom(8), 6);
        QCOMPARE(m_editing.homeFrom(6), 2);
        QCOMPARE(m_editing.homeFrom(2), 6);
    }

    void searchingIsLiteralAndReplacingIsOneStep()
    {
        open("n = ligne[n] + N + né");
        CodeSearch search;
        search.setProperty("editing", QVariant::fromValue(&m_editing));
        search.setProperty("sought", "[n]");
        QCOMPARE(search.count(), 1);
        search.setProperty("sought", "n");
        QCOMPARE(search.count(), 5);
        QCOMPARE(search.nextFrom(20, false), 0);
        QCOMPARE(search.nextFrom(0, true), 19);
        search.setProperty("wholeWords", true);
        search.setProperty("matchesCase", true);
        search.replaceAll("\\1n");
        QCOMPARE(m_editing.code(), "\\1n = ligne[\\1n] + N + né");
        m_document.undo();
        QCOMPARE(m_editing.code(), "n = ligne[n] + N + né");
    }
};

QTEST_MAIN(EditingTest)
#include "EditingTest.moc"
