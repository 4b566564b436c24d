#include "app/shell/Manual.h"

#include "core/storage/Resource.h"

#include <QDir>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace atelier {
namespace {

QString pathOf(const QString &page, const QString &language)
{
    return QString(":/docs/%1/%2.md").arg(language, page);
}

void styleBlock(const QTextBlock &block, const QVariantMap &style)
{
    const double size = style["size"].toDouble();
    QTextCursor cursor(block);
    QTextBlockFormat layout = block.blockFormat();
    const int heading = layout.headingLevel();
    const bool code = layout.hasProperty(QTextFormat::BlockCodeLanguage) || layout.nonBreakableLines();
    const double gap = code || cursor.currentTable() ? 0 : size * (block.textList() ? 0.3 : 0.7);
    layout.setTopMargin(heading > 1 ? size * 1.4 : block.position() == 0 ? 0 : gap);
    layout.setBottomMargin(gap);
    layout.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
    layout.setNonBreakableLines(false);
    layout.setHeadingLevel(0);
    if (code)
        layout.setBackground(style["shade"].value<QColor>());
    cursor.setBlockFormat(layout);

    for (QTextLayout::FormatRange range : block.textFormats()) {
        const bool mono = code || range.format.fontFixedPitch() || range.format.hasProperty(QTextFormat::FontFamilies);
        QTextCharFormat &format = range.format;
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, qRound(size * (heading == 1  ? 1.7
                                                                      : heading > 1 ? 1.2
                                                                      : mono        ? 0.92
                                                                                    : 1)));
        format.setFontFamilies({style[mono ? "mono" : "sans"].toString()});
        if (format.isAnchor()) {
            // Not underlined: Qt Quick misplaces the underlines of a long text.
            format.setForeground(style["link"].value<QColor>());
            format.setFontUnderline(false);
            format.setFontWeight(QFont::DemiBold);
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleTable(QTextTable &table, const QVariantMap &style)
{
    const double size = style["size"].toDouble();
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(style["shade"].value<QColor>());
    format.setCellSpacing(0);
    format.setCellPadding(size * 0.4);
    format.setTopMargin(size * 0.5);
    format.setBottomMargin(size * 0.5);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
}

} // namespace

QString Manual::source(const QString &page, const QString &language)
{
    for (const QString &folder : {language, QString("en")}) {
        if (QString text = readResource(pathOf(page, folder)); !text.isEmpty())
            return text;
    }
    return {};
}

QVariantList Manual::pages(const QString &language)
{
    QStringList names{"playing", "teaching", "lesson", "workshop", "coach", "commands", "installing"};
    for (const QFileInfo &file : QDir(":/docs/en").entryInfoList({"*.md"}))
        names << file.baseName();
    names.removeDuplicates();
    QVariantList list;
    for (const QString &name : names) {
        const QString title = source(name, language).section('\n', 0, 0).mid(2);
        const bool translated = QFile::exists(pathOf(name, language));
        list << QVariantMap{{"value", name}, {"text", translated ? title : tr("%1 (in English)").arg(title)}};
    }
    return list;
}

QString Manual::render(const QString &page, const QString &language, const QVariantMap &style)
{
    QTextDocument document;
    document.setMarkdown(source(page, language));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block, style);
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, style);
    }
    return document.toHtml().replace("<head>", "<head><style>a { text-decoration: none }</style>");
}

} // namespace atelier
