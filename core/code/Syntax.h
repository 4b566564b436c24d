#pragma once

#include "core/code/Languages.h"

#include <QList>

namespace atelier {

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
