#include "core/workshop/Source.h"

#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/FileForm.h"
#include "core/workshop/Limits.h"

#include <QFileInfo>

namespace atelier::workshop {

std::optional<Language> languageOfFile(const QString &path)
{
    for (const Language language : {Language::JavaScript, Language::Python}) {
        if (QFileInfo(path).suffix().toLower() == extensionOf(language))
            return language;
    }
    return std::nullopt;
}

Source Source::read(const QString &path)
{
    const std::optional<Language> language = languageOfFile(path);
    if (!language)
        throw InputError(wrongExtension());
    const QByteArray bytes = Files::read(path, limits::fileBytes + 1);
    if (bytes.size() > limits::fileBytes)
        throw InputError(tooLarge());
    QString text = FileForm::read(*language, bytes);
    requirePlainText(text);
    // Files joined end to end have a byte order mark at each joint.
    return {*language, text.remove(QChar::ByteOrderMark)};
}

void Source::requirePlainText(const QString &text)
{
    if (text.contains(QChar(0)) || text.startsWith("{\\rtf") || text.startsWith("%PDF"))
        throw InputError(tr("This is not plain text. Save the code from a code editor, not from a word processor."));
}

QString Source::wrongExtension()
{
    return tr("Only .js and .py files can be read.");
}

QString Source::tooLarge()
{
    return tr("The file is too large: the limit is %1 KiB.").arg(limits::fileBytes >> 10);
}

} // namespace atelier::workshop
