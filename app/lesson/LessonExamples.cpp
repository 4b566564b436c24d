#include "app/lesson/LessonExamples.h"

#include "core/lesson/chapters/Chapters.h"
#include "core/mistakes/RowSteps.h"

#include <QJsonArray>

namespace atelier {

QList<ExampleBoard> LessonExamples::boards(const QString &language)
{
    QList<ExampleBoard> list;
    for (const QJsonValue example : loadLessonFile("examples.json", language).value("examples").toArray())
        list.append({example["title"].toString(), example["board"].toString()});
    return list;
}

QList<int> LessonExamples::rowAfterTests(const QList<int> &row, int tests)
{
    Row tiles(row.begin(), row.end());
    for (int test = 0; test < tests; ++test)
        tiles = added(shifted(tiles));
    return {tiles.begin(), tiles.end()};
}

} // namespace atelier
