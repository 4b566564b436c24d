#include "app/models/CountModel.h"
#include "app/models/GameModel.h"
#include "core/storage/BoardText.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace atelier;

namespace {

enum { Left, Down, Right, Up };
constexpr auto example = "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0";

QVariant roleOf(const BoardModel &model, int cell, BoardModel::Role role)
{
    return model.data(model.index(cell), role);
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void theListModelKeepsItsContractAndIsResetOnlyForANewSize()
    {
        GameModel game;
        const QAbstractItemModelTester tester(&game);
        const QSignalSpy resets(&game, &GameModel::modelReset);
        game.newGame(5, "classic", 3);
        for (int move = 0; move < 60; ++move)
            game.move(move % 4);
        game.undo();
        game.redo();
        QCOMPARE(game.rowCount(), 25);
        QCOMPARE(resets.size(), 1);
    }

    void aViewIsToldOfEveryChangeAndOfNothingElse()
    {
        GameModel game;
        game.newGame(5, "classic", 3);
        const QList<int> roles = game.roleNames().keys();
        QMap<std::pair<int, int>, QVariant> known;
        for (int cell = 0; cell < game.rowCount(); ++cell) {
            for (const int role : roles)
                known[{cell, role}] = game.data(game.index(cell), role);
        }
        connect(&game, &GameModel::dataChanged,
                [&](const QModelIndex &cell, const QModelIndex &, const QList<int> &told) {
                    for (const int role : told)
                        QVERIFY(std::exchange(known[{cell.row(), role}], cell.data(role)) != cell.data(role));
                });
        for (int move = 0; move < 60; ++move) {
            if (move % 5 == 4)
                game.undo();
            else
                game.move(move % 4);
            for (auto entry = known.cbegin(); entry != known.cend(); ++entry)
                QCOMPARE(entry.value(), game.data(game.index(entry.key().first), entry.key().second));
        }
    }

    void aCountChangesWithoutAReset()
    {
        CountModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &CountModel::modelReset);
        for (const int count : {3, 3, 7, 1, -2, 4}) {
            model.setCount(count);
            QCOMPARE(model.rowCount(), std::max(0, count));
        }
        QVERIFY(resets.isEmpty());
    }

    void cellsSayWhereTheirTilesCameFrom()
    {
        GameModel game;
        game.startFrom("0 2 2/0 0 4/0 0 0", 1);
        game.move(Left);
        QCOMPARE(roleOf(game, 0, BoardModel::SourceRole), 1);
        QCOMPARE(roleOf(game, 0, BoardModel::SecondSourceRole), 2);
        QCOMPARE(roleOf(game, 0, BoardModel::SlidingValueRole), 2.0);
        QCOMPARE(roleOf(game, 3, BoardModel::SourceRole), 5);
        const int spawned = game.board().indexOf(game.lastMove()->spawn->cell);
        QCOMPARE(roleOf(game, spawned, BoardModel::SpawnedRole), true);
        game.undo();
        QCOMPARE(roleOf(game, 2, BoardModel::SourceRole), 0);
        QVERIFY(roleOf(game, spawned, BoardModel::VanishedRole).toInt() > 0);
        const QSignalSpy nudges(&game, &GameModel::blocked);
        game.startFrom("2 4 0/0 0 0/0 0 0", 1);
        QVERIFY(!game.move(Left) && !game.canUndo());
        QCOMPARE(nudges.size(), 1);
    }

    void aBoardShownOnAGameStartsAGameFromIt()
    {
        GameModel game;
        game.newGame(4, "classic", 3);
        QVERIFY(game.move(Left) || game.move(Right));
        QVERIFY(!game.showText("3").isEmpty() && game.canUndo());
        QCOMPARE(game.showText("2 2 0/0 0 0/0 0 0"), "");
        QVERIFY(!game.canUndo() && game.givenBoard() && game.move(Left));
        QCOMPARE(game.score(), 4);
        game.undo();
        QCOMPARE(game.text(), "[[2,2,0],[0,0,0],[0,0,0]]");
        game.show(BoardText::parse(example));
        QCOMPARE(SavedGame::fromJson(game.saved().toJson())->history.current().board, BoardText::parse(example));
        QCOMPARE(game.oddsName(), "classic");
    }
};

QTEST_MAIN(ModelsTest)
#include "ModelsTest.moc"
