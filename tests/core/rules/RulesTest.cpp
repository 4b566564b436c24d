#include "core/rules/History.h"
#include "core/rules/Trace.h"

#include <QTest>

#include <numeric>

using namespace atelier;

namespace {

/// The rules stated without the lesson's turns and shifts: read each line from the wall, and pair tiles off.
std::pair<Board, Score> expectedMove(const Board &board, Direction direction)
{
    const int last = board.size() - 1;
    Board result(board.size());
    Score gained = 0;
    for (int line = 0; line <= last; ++line) {
        const auto cell = [&](int depth) {
            return std::array<Cell, 4>{
                {{line, depth}, {last - depth, line}, {line, last - depth}, {depth, line}}}[quarterTurns(direction)];
        };
        Row tiles;
        for (int depth = 0; depth <= last; ++depth) {
            if (const Tile tile = board.at(cell(depth).row, cell(depth).column))
                tiles.push_back(tile);
        }
        for (size_t next = 0, depth = 0; next < tiles.size(); ++next, ++depth) {
            Tile tile = tiles[next];
            if (next + 1 < tiles.size() && tiles[next + 1] == tile) {
                tile += tiles[++next];
                gained += tile;
            }
            result.at(cell(depth).row, cell(depth).column) = tile;
        }
    }
    return {result, gained};
}

Board randomBoard(Random &random)
{
    Board board(Board::minSize + random.below(6));
    const int kinds = 2 + random.below(30);
    const int emptyInTen = random.below(3) * 3;
    for (Tile &tile : board.cells())
        tile = random.below(10) < emptyInTen ? 0 : Tile{2} << random.below(kinds);
    return board;
}

Board withFirstRow(const Row &row)
{
    return Board::fromRows({row, Row(4), Row(4), Row(4)});
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void rowsThatOtherGamesGetWrong_data()
    {
        QTest::addColumn<Row>("before");
        QTest::addColumn<Direction>("direction");
        QTest::addColumn<Row>("after");
        QTest::newRow("no tile merges twice") << Row{8, 8, 16, 0} << Direction::Left << Row{16, 16, 0, 0};
        QTest::newRow("two merges in a row") << Row{2, 2, 2, 2} << Direction::Right << Row{0, 0, 4, 4};
        QTest::newRow("the pair at the wall merges") << Row{0, 4, 4, 4} << Direction::Right << Row{0, 0, 4, 8};
        QTest::newRow("no overflow") << Row{1U << 31U, 1U << 31U, 0, 0} << Direction::Left
                                     << Row{Tile{1} << 32U, 0, 0, 0};
    }

    void rowsThatOtherGamesGetWrong()
    {
        QFETCH(Row, before);
        QFETCH(Direction, direction);
        QFETCH(Row, after);
        Board board = withFirstRow(before);
        moveTiles(board, direction);
        QCOMPARE(board.rowCopy(0), after);
    }

    void theWorkedExampleHasTheLessonsSteps()
    {
        const Board board = Board::fromRows({{2, 2, 0, 4}, {4, 2, 0, 2}, {4, 0, 0, 8}, {0, 4, 4, 0}});
        const Trace trace = traceMove(startGame({.start = board}), Direction::Left);
        QCOMPARE(trace.slideStepCount(), 12);
        QCOMPARE(trace.frameAfter(1).board.rowCopy(0), (Row{2, 2, 4, 0}));
        QCOMPARE(trace.frameAfter(2).board.rowCopy(0), (Row{4, 0, 4, 0}));
        QCOMPARE(trace.frameAfter(3).board.rowCopy(0), (Row{4, 4, 0, 0}));
        QCOMPARE(trace.frameAfter(12).board, Board::fromRows({{4, 4, 0, 0}, {4, 4, 0, 0}, {4, 8, 0, 0}, {8, 0, 0, 0}}));
        QCOMPARE(rotated(board).at(1, 3), board.at(0, 1));
    }

    void movesAndEndAgreeWithAnIndependentStatement()
    {
        Random random(1);
        int deadBoards = 0;
        for (int round = 0; round < 20000; ++round) {
            const Board board = randomBoard(random);
            bool anyMove = false;
            for (const Direction direction : allDirections) {
                Board moved = board;
                const Score gained = moveTiles(moved, direction);
                QCOMPARE(std::pair(moved, gained), expectedMove(board, direction));
                anyMove |= moved != board;
            }
            QCOMPARE(allowsNoMove(board), !anyMove);
            deadBoards += anyMove ? 0 : 1;
        }
        QVERIFY(deadBoards > 100);
    }

    void aTraceEndsWherePlayEndsAndFollowsEveryTile()
    {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Game game = startGame({.seed = static_cast<Seed>(round), .start = randomBoard(random)});
            const Direction direction = allDirections[round % 4];
            const Trace trace = traceMove(game, direction);
            play(game, direction);
            QCOMPARE(trace.after, game);
            QCOMPARE(trace.frames.back().board, game.board);
            QCOMPARE(trace.frames.back().gained, game.score);
            QCOMPARE(trace.slideStepCount(), 3 * game.board.size() + (direction == Direction::Left ? 0 : 4));
            for (int step = 0; step <= trace.slideStepCount(); ++step) {
                const Frame &frame = trace.frameAfter(step);
                Board rebuilt(game.board.size());
                for (int cell = 0; cell < rebuilt.cellCount(); ++cell) {
                    if (frame.places[cell] >= 0)
                        rebuilt.cells()[frame.places[cell]] += trace.before.board.cells()[cell];
                }
                QCOMPARE(rebuilt, frame.board);
            }
        }
    }

    void aMoveThatMovesNothingAddsNoTileAndNoUndo()
    {
        History history({.start = withFirstRow({2, 4, 0, 0})});
        const Game before = history.current();
        QVERIFY(!history.play(Direction::Left));
        QCOMPARE(history.current(), before);
        QVERIFY(!history.canUndo());
    }

    void newTilesAreFair()
    {
        constexpr int draws = 160000;
        for (const auto &[odds, share] : {std::pair(Odds::Lesson, 0.2), std::pair(Odds::Classic, 0.1)}) {
            Random random(3);
            std::array<int, 16> hits{};
            int fours = 0;
            for (int draw = 0; draw < draws; ++draw) {
                Board board;
                const Spawn spawn = placeRandomTile(board, random, odds);
                ++hits[board.indexOf(spawn.cell)];
                fours += spawn.value == 4 ? 1 : 0;
            }
            QVERIFY(std::abs(fours - share * draws) < 700);
            for (const int count : hits)
                QVERIFY(std::abs(count - draws / 16) < 450);
        }
    }

    void smallBoardsAreWonAt512()
    {
        QVERIFY(isWon(Board::fromRows({{512, 0, 0}, Row(3), Row(3)})));
        QVERIFY(!isWon(withFirstRow({1024, 0, 0, 0})));
        QVERIFY(isWon(withFirstRow({4096, 0, 0, 0})));
    }

    void undoReachesEveryEarlierStateAndRepeatsItsTile()
    {
        History history({.size = 6, .seed = 4});
        std::vector<Game> states{history.current()};
        for (Random random(5); states.size() < 700;) {
            if (history.play(allDirections[random.below(4)]))
                states.push_back(history.current());
        }
        for (int cursor = history.cursor(); cursor >= 0; --cursor) {
            history.seek(cursor);
            QCOMPARE(history.current(), states[cursor]);
        }
        history.seek(255);
        QVERIFY(history.play(history.moves()[255]));
        QCOMPARE(history.current(), states[256]);
        QCOMPARE(history.stateAt(256), states[256]);
        QVERIFY(!history.canRedo());
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "RulesTest.moc"
