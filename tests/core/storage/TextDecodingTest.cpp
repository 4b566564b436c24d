#include "core/storage/TextDecoding.h"

#include "core/system/Windows1252.h"

#include <QTest>

using namespace atelier;

class TextDecodingTest : public QObject {
    Q_OBJECT

private slots:
    void everyByteOfWindows1252()
    {
        const QStringView from80To9F = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
        QByteArray bytes;
        QString text;
        for (int byte = 0; byte < 256; ++byte) {
            bytes += static_cast<char>(byte);
            text += byte >= 0x80 && byte <= 0x9F ? from80To9F[byte - 0x80] : QChar(byte);
            if (text.back() != QChar::ReplacementCharacter)
                QCOMPARE(system::toWindows1252(text.last(1)).value(), bytes.last(1));
        }
        QCOMPARE(decodeText(bytes), text.replace('\r', '\n'));
        QCOMPARE(decodeText("\x81\xE9\x9D"), "\uFFFDé\uFFFD");
    }

    void onlyWhatWindows1252HasIsEncoded()
    {
        QCOMPARE(system::toWindows1252("l’œil ?").value(), "l\x92\x9Cil ?");
        QCOMPARE(system::toWindows1252({}).value(), "");
        for (const char *text : {"a → b", "😀", "\uFFFD", "\xC2\x81"})
            QVERIFY2(!system::toWindows1252(text), text);
    }
};

QTEST_GUILESS_MAIN(TextDecodingTest)
#include "TextDecodingTest.moc"
