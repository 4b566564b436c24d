#include "core/lesson/Syntax.h"

#include <QRegularExpression>

#include <array>

namespace atelier {
namespace {

/// One group for each kind of token, in the order of `Token::Kind`.
QRegularExpression grammar(const QString &comment, const QString &text, const QString &keywords)
{
    return QRegularExpression(QString(R"((%1)|(%2)|\b(\d+(?:\.\d+)?)\b|(?<![.’])\b(%3)\b(?!’)|\b(\w+)(?=\())")
                                  .arg(comment, text, QString(keywords).replace(' ', '|')),
                              QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression &grammarOf(CodeLanguage language)
{
    static const QString quoted = R"("(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)";
    static const std::array grammars{
        grammar(R"(//[^\n]*)", R"("[^"\n]*")",
                "function for from down to if then while repeat times return true false not "
                "fonction pour allant si alors tant que répéter fois renvoyer vrai faux non de(?=\\s\\d) à(?=\\s\\d)"),
        grammar(R"(//[^\n]*|/\*[\s\S]*?(?:\*/|\z))", R"(`(?:\\.|[^`\\])*+`?|)" + quoted,
                "break case catch class const continue default delete do else false finally for function if in "
                "instanceof let new null of return switch this throw true try typeof undefined var while"),
        grammar(R"(#[^\n]*)", R"("""[\s\S]*?(?:"""|\z)|'''[\s\S]*?(?:'''|\z)|)" + quoted,
                "and as assert break class continue def del elif else except False finally for from global if import "
                "in is lambda None nonlocal not or pass raise return True try while with yield"),
    };
    return grammars[static_cast<int>(language)];
}

} // namespace

CodeLanguage codeLanguageFromName(const QString &name)
{
    return name == "javascript" ? CodeLanguage::JavaScript
           : name == "python"   ? CodeLanguage::Python
                                : CodeLanguage::Pseudo;
}

const char *nameOf(Token::Kind kind)
{
    return std::array{"comment", "text", "number", "keyword", "function"}[kind];
}

QList<Token> tokenise(const QString &source, CodeLanguage language)
{
    QList<Token> tokens;
    for (const QRegularExpressionMatch &match : grammarOf(language).globalMatch(source)) {
        tokens.append({static_cast<Token::Kind>(match.lastCapturedIndex() - 1), static_cast<int>(match.capturedStart()),
                       static_cast<int>(match.capturedLength())});
    }
    return tokens;
}

} // namespace atelier
