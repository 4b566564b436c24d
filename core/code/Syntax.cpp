#include "core/code/Syntax.h"

#include <QRegularExpression>

#include <map>

namespace atelier {
namespace {

/// One group for each kind of token, in the order of `Token::Kind`.
const QRegularExpression &grammarOf(CodeLanguage language)
{
    static const auto grammars = [] {
        const QString frame = R"((%1)|(%2)|\b(\d+(?:\.\d+)?)\b|(?<![.’])\b(%3)\b(?!’)|\b(\w+)(?=\())";
        std::map<CodeLanguage, QRegularExpression> all;
        for (const LanguageTraits &each : allLanguages()) {
            const QString pattern =
                frame.arg(each.commentPattern, each.textPattern, QString(each.keywords).replace(' ', '|'));
            all[each.language] = QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
        }
        return all;
    }();
    return grammars.at(language);
}

} // namespace

QList<Token> tokenise(const QString &source, CodeLanguage language)
{
    QList<Token> tokens;
    for (const QRegularExpressionMatch &match : grammarOf(language).globalMatch(source)) {
        tokens.append({static_cast<Token::Kind>(match.lastCapturedIndex() - 1), static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength())});
    }
    return tokens;
}

QString blanked(QString source, CodeLanguage language, const QList<Token::Kind> &kinds)
{
    for (const Token &token : tokenise(source, language)) {
        if (!kinds.contains(token.kind))
            continue;
        for (int index = token.start; index < token.start + token.length; ++index) {
            if (source[index] != '\n')
                source[index] = ' ';
        }
    }
    return source;
}

} // namespace atelier
