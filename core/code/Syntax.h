#pragma once

#include "core/code/Languages.h"

#include <QList>

namespace atelier {

struct Token {
    /// In the order of `Theme.syntax`.
    enum Kind { Comment, Text, Number, Keyword, Function };

    Kind kind;
    int start;
    int length;
};

/// The coloured parts of some source text, which may have many lines.
QList<Token> tokenise(const QString &source, CodeLanguage language);
/// The source with spaces in the place of such tokens, so that lines and columns stay.
QString blanked(QString source, CodeLanguage language, const QList<Token::Kind> &kinds);

} // namespace atelier
