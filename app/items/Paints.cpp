#include "app/items/Paints.h"

#include "core/code/Syntax.h"
#include "core/drawing/Colours.h"

namespace atelier {

QColor Paints::step(const QString &kind, bool onDark, const QColor &fallback)
{
    for (int index = 0; index <= static_cast<int>(StepKind::EndCheck); ++index) {
        if (kind == QLatin1String(nameOf(static_cast<StepKind>(index))))
            return stepColour(static_cast<StepKind>(index), onDark);
    }
    return fallback;
}

QColor Paints::inkOn(const QColor &background, const QColor &dark)
{
    return atelier::inkOn(background, dark);
}

double Paints::contrast(const QColor &first, const QColor &second)
{
    return atelier::contrast(first, second);
}

QStringList Paints::codeLines(const QString &source, QmlCodeLanguage::Value language, const QVariantMap &colours)
{
    const auto escaped = [&](qsizetype start, qsizetype length) {
        return source.mid(start, length).toHtmlEscaped().replace('\t', "    ").replace(' ', "&nbsp;");
    };
    QString markup;
    qsizetype done = 0;
    for (const Token &token : tokenise(source, CodeLanguage(language))) {
        const QString opening = QString("<font color=\"%1\">").arg(colours[nameOf(token.kind)].toString());
        markup += escaped(done, token.start - done) + opening;
        markup += escaped(token.start, token.length).replace('\n', "</font>\n" + opening) + "</font>";
        done = token.start + token.length;
    }
    return (markup + escaped(done, -1)).split('\n');
}

} // namespace atelier
