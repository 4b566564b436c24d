// Qt's JSON parser refuses nearly every change of bytes, so most changes here swap one whole value or key for another.

#include "core/rules/Random.h"
#include "tests/fuzz/Fuzzer.h"

#include <QRegularExpression>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t room, unsigned seed)
{
    static const QRegularExpression token(R"("[^"]*"|-?\d[\d.e]*|true|false|null|\[[^\[\]{}]*\]|\{[^{}]*\})");
    static const QRegularExpression scalar(R"("[^"]*"|-?\d[\d.e]*|true|false|null)");
    static const QStringList values =
        QString(R"(0 1 2 3 4 8 9 -1 0.5 1e308 -1e308 2147483647 -2147483648 4294967296 4611686018427387904 )"
                R"(9223372036854775807 1e19 null true false "" "2" "%1" [] [[]] {} [2,2,0,0] [0,0,0,0,0] )"
                R"([[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]])")
            .split(' ');
    atelier::Random random(seed);
    QString text = QString::fromLatin1(bytesOf(data, size));
    QList<QRegularExpressionMatch> tokens;
    for (auto found = (random.below(3) == 0 ? token : scalar).globalMatch(text); found.hasNext();)
        tokens << found.next();
    if (tokens.isEmpty() || random.below(4) == 0)
        return LLVMFuzzerMutate(data, size, room);
    const auto draw = [&](const auto &list) { return list[random.below(static_cast<int>(list.size()))]; };
    const QRegularExpressionMatch old = draw(tokens);
    text.replace(old.capturedStart(), old.capturedLength(),
                 random.below(3) == 0 ? draw(tokens).captured() : draw(values));
    const QByteArray changed = text.toLatin1().left(static_cast<qsizetype>(room));
    std::copy(changed.begin(), changed.end(), data);
    return changed.size();
}
