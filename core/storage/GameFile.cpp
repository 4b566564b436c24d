#include "core/storage/GameFile.h"

#include "core/storage/AtomicFile.h"
#include "core/storage/DataFolder.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/storage/TextDecoding.h"

#include <QJsonDocument>

namespace atelier {

SavedGame GameFile::read(const QString &path)
{
    try {
        return parse(Files::read(path, maxBytes + 1));
    } catch (const InputError &error) {
        throw InputError(tr("Cannot open “%1”. %2").arg(Files::displayed(path), error.message()));
    }
}

void GameFile::write(const QString &path, const SavedGame &game)
{
    QJsonObject object = game.toJson();
    object["type"] = "atelier2048-game";
    object["format"] = DataFolder::format;
    AtomicFile::write(path, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

SavedGame GameFile::parse(const QByteArray &bytes)
{
    if (bytes.size() > maxBytes)
        throw InputError(tr("The file is larger than %1 MB, which is too large for a game.").arg(maxBytes >> 20));
    const QString text = decodeText(bytes).trimmed();
    if (text.isEmpty())
        throw InputError(tr("The file is empty."));
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (document.isNull() && text.startsWith('{'))
        throw InputError(tr("The file is damaged: it is cut short, or badly formed."));
    const QJsonObject object = document.object();
    if (object["format"].toDouble() > DataFolder::format)
        throw InputError(tr("The file was saved by a newer version of Atelier 2048."));
    if (!object.contains("seed") && !object.contains("cursor"))
        throw InputError(tr("The file is not a saved game."));
    if (auto game = SavedGame::fromJson(object))
        return std::move(*game);
    throw InputError(tr("The game is damaged: a value is missing or wrong, or its moves do not lead to its board."));
}

} // namespace atelier
