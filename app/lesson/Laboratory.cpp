#include "app/lesson/Laboratory.h"

#include "app/models/Rows.h"
#include "core/coach/Tree.h"
#include "core/code/Listing.h"
#include "core/lesson/chapters/Chapters.h"
#include "core/lesson/exercises/Experiments.h"
#include "core/storage/BoardText.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace atelier {
namespace {

IndexMapping mappingOf(int row, int column)
{
    return {static_cast<IndexChoice>(std::clamp(row, 0, 3)), static_cast<IndexChoice>(std::clamp(column, 0, 3))};
}

} // namespace

QVariantList Laboratory::examples(const QString &language)
{
    return loadLessonFile("examples.json", language).value("examples").toArray().toVariantList();
}

QString Laboratory::listing(const QString &function, int loop, QmlCodeLanguage::Value codeLanguage, const QString &)
{
    QString text = Listing(CodeLanguage(codeLanguage)).functionText(function);
    if (loop < 0)
        return text;
    const QString body = text.section('\n', 1);
    const QString indent = body.left(body.indexOf(QRegularExpression("\\S")));
    const QStringList statements = body.split(QRegularExpression(QString("\n(?=%1\\S)").arg(indent)));
    return statements.value(loop).remove(QRegularExpression("(?m)^" + indent));
}

QVariantList Laboratory::shiftAndAdd(const QVariantList &row)
{
    Row tiles;
    for (const QVariant &value : row)
        tiles.push_back(value.toULongLong());
    shiftZeros(tiles);
    addNeighbours(tiles);
    return toVariants(tiles);
}

QString Laboratory::mapIndices(BoardModel *model, const QString &board, int row, int column)
{
    if (!model || !model->showText(board).isEmpty())
        return {};
    const auto [before, after] = mappingOf(row, column).apply(model->board());
    model->travel(before, after);
    return mappingOf(row, column).effect();
}

int Laboratory::mappedCell(int cell, int row, int column)
{
    constexpr int size = Board::defaultSize;
    return Board().indexOf(mappingOf(row, column).destination({cell / size, cell % size}, size));
}

QVariantMap Laboratory::drawTiles(double seed, int draws, bool rounded)
{
    Random random(static_cast<Seed>(seed));
    const DrawCounts counts = rounded ? drawByRounding(random, draws) : drawFairly(random, draws);
    const double total = std::max(1, draws);
    QVariantList cells;
    QVariantList rows(Board::defaultSize, 0.0);
    for (const int count : counts.cells) {
        QVariant &row = rows[cells.size() / Board::defaultSize];
        row = row.toDouble() + count / total;
        cells << count / total;
    }
    return {{"cells", cells}, {"rows", rows}, {"fours", counts.fours / total}};
}

QVariantList Laboratory::tree(BoardModel *model)
{
    const coach::Tree tree = coach::oneLevel(model->board(), Odds::Lesson);
    QVariantList branches;
    for (const Direction direction : allDirections) {
        const auto &branch = tree.branches[quarterTurns(direction)];
        if (!branch) {
            branches << QVariantMap{{"moves", false}};
            continue;
        }
        QVariantList cells;
        for (size_t two = 0; two + 1 < branch->outcomes.size(); two += 2) {
            cells << QVariantMap{{"cell", branch->slid.indexOf(branch->outcomes[two].spawn.cell)},
                                 {"two", branch->outcomes[two].value},
                                 {"four", branch->outcomes[two + 1].value}};
        }
        branches << QVariantMap{{"moves", true},
                                {"board", BoardText::format(branch->slid)},
                                {"average", branch->average},
                                {"best", tree.best == direction},
                                {"cells", cells}};
    }
    return branches;
}

} // namespace atelier
