#include "app/items/CodeColorizer.h"

#include "core/code/Syntax.h"

namespace atelier {

QStringList CodeColorizer::lines(const QString &source, QmlCodeLanguage::Value language, const QList<QColor> &colours)
{
    const auto escaped = [&](qsizetype start, qsizetype length) {
        return source.mid(start, length).toHtmlEscaped().replace('\t', "    ").replace(' ', "&nbsp;");
    };
    QString markup;
    qsizetype done = 0;
    for (const Token &token : tokenise(source, CodeLanguage(language))) {
        const QString opening = QString("<font color=\"%1\">").arg(colours.value(token.kind).name());
        markup += escaped(done, token.start - done) + opening;
        markup += escaped(token.start, token.length).replace('\n', "</font>\n" + opening) + "</font>";
        done = token.start + token.length;
    }
    return (markup + escaped(done, -1)).split('\n');
}

} // namespace atelier
