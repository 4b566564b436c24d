#pragma once

#include <QJsonObject>

namespace atelier {

/// The files of resources/lesson/chapters in the order of their names, in "fr" or "en". Each gains an `id`: its file's
/// name without the leading number, so that chapters can be reordered and progress kept.
QList<QJsonObject> loadChapters(const QString &language);

/// A file of the lesson, with each `{"fr": …, "en": …}` in it replaced by one of the two.
QJsonObject loadLessonFile(const QString &path, const QString &language);

} // namespace atelier
