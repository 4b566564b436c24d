import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    function init() {
        failOnWarning(/.*/);
        App.settings.speed = Settings.Normal;
        swipes.clear();
    }

    function test_aMoveNeverWaitsForTheClock() {
        game.startFrom("0 0 2/0 0 0/0 0 0", 1);
        game.move(0);
        verify(view.progress < 1);
        game.move(1);
        compare(game.moveCount, 2);
        tryCompare(view, "progress", 1);
        App.settings.speed = Settings.None;
        game.undo();
        compare(view.progress, 1);
    }

    function test_aDragCountsOnceAndAClickNever() {
        mouseClick(view, 150, 150);
        mousePress(view, 150, 150);
        mouseMove(view, 100, 160);
        mouseMove(view, 40, 160);
        mouseRelease(view, 40, 160);
        compare(Array.from(swipes.signalArguments, given => given[0]), [0]);
    }

    function test_aFingerSwipes() {
        const touch = touchEvent(view);
        touch.press(0, view, 150, 80).commit();
        touch.move(0, view, 155, 220).commit();
        touch.release(0, view, 155, 220).commit();
        tryCompare(swipes, "count", 1);
        compare(swipes.signalArguments[0][0], 1);
    }

    function test_theBoardReallyTurnsBothWays() {
        teaching.stepper.demonstrate("2 0 0/0 0 0/0 0 0", 1);
        teaching.stepper.next();
        verify(teaching.angle < -80);
        tryCompare(teaching, "progress", 1);
        teaching.stepper.previous();
        verify(teaching.angle > 80 && teaching.overlay.turned && teaching.phase > 0.9);
        tryCompare(teaching, "rewinding", false);
        verify(!teaching.overlay.turned);
    }

    function test_typingFillsCellsAndUndoesByNumber() {
        entry.forceActiveFocus();
        for (const key of "16 4")
            keyClick(key);
        keyClick(Qt.Key_Down);
        mouseClick(entry, entry.width - 10, 10);
        compare(entry.draft.text, "[[16,4,0,2],[0,0,0,0],[0,0,0,0],[0,0,0,0]]");
        keyClick("6");
        verify(entry.draft.problem.startsWith("Row 1, column 4"));
        for (let count = 0; count < 4; ++count)
            entry.draft.undo();
        verify(!entry.draft.canUndo);
    }

    function test_aClickReachesEveryCellUpToItsEdges() {
        entry.draft.clear();
        for (let cell = 0; cell < 16; ++cell) {
            const x = entry.gap + cell % 4 * entry.pitch;
            const y = entry.gap + Math.floor(cell / 4) * entry.pitch;
            mouseClick(entry, x, y);
            mouseClick(entry, x + entry.tileSize - 1, y + entry.tileSize - 1);
        }
        compare(entry.cells, Array(16).fill(4));
        entry.draft.clear();
        entry.draft.forgetHistory();
    }

    name: "Board"
    width: 900
    height: 300
    visible: true
    when: windowShown

    BoardView {
        id: view

        width: 300
        height: 300
        model: GameModel {
            id: game
        }
    }

    TeachingBoard {
        id: teaching

        x: 300
        width: 300
        height: 300
        stepper: MoveStepper {}
    }

    TileEntry {
        id: entry

        x: 600
        draft: EditableGrid {}
    }

    SignalSpy {
        id: swipes

        target: view
        signalName: "swiped"
    }
}
