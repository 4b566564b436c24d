#pragma once

#include <QList>
#include <QString>

namespace atelier {

enum class CodeLanguage { Pseudo, JavaScript, Python };

/// From "javascript" or "python"; anything else is pseudo-code.
CodeLanguage codeLanguageFromName(const QString &name);

struct Token {
    enum Kind { Comment, Text, Number, Keyword, Function };

    Kind kind;
    int start;
    int length;
};

/// "comment", "text", "number", "keyword" or "function": the keys of `Theme.syntax`.
const char *nameOf(Token::Kind kind);

/// The coloured parts of some source text, which may have many lines.
QList<Token> tokenise(const QString &source, CodeLanguage language);

} // namespace atelier
