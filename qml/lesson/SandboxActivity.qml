import QtQuick
import Atelier

// An activity with a game of its own, from `spec.seed`. Each beat plays one of `spec.moves`.
Activity {
    id: root

    readonly property GameModel game: GameModel {}
    // The directions asked for so far, whether or not they moved anything.
    property var played: []

    function play(direction: int) {
        root.game.move(direction);
        root.played = root.played.slice(-11).concat([direction]);
    }

    function replay() {
        root.game.newGame(4, "lesson", root.spec.seed);
        root.played = [];
        for (const letter of root.spec.moves.slice(0, root.beat))
            root.play("LDRU".indexOf(letter));
    }

    beats: spec.moves.length
    onStarted: replay()
    onBeatChanged: replay()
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
