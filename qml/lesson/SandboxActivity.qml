import QtQuick
import Atelier

// An activity with a game of its own, from `scene.seed`. Each step plays one of `scene.moves`.
Activity {
    id: root

    readonly property GameModel game: GameModel {}
    // The directions asked for so far, whether or not they moved anything.
    property list<int> played

    function play(direction: int) {
        root.game.move(direction);
        root.played = Array.from(root.played).slice(-11).concat([direction]);
    }

    function replay() {
        root.game.newGame(4, "lesson", root.scene.seed);
        root.played = [];
        for (const letter of root.scene.moves.slice(0, root.step))
            root.play("LDRU".indexOf(letter));
    }

    lastStep: scene.moves.length
    onStarted: replay()
    onStepChanged: replay()
    onMoveRequested: direction => play(direction)

    BoardView {
        parent: root.stage
        anchors.fill: parent
        rim: Theme.gap
        model: root.game
        label: root.game.announcement || qsTr("Board")
        onSwiped: direction => root.play(direction)
    }
}
