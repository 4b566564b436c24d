import QtQuick
import Atelier

// Type a `grille` and see it drawn. Each beat types the next of `spec.examples`.
Activity {
    id: root

    property string problem

    beats: spec.examples.length - 1
    implicitHeight: column.height
    onStarted: pane.text = spec.examples[0]
    onBeatChanged: pane.text = spec.examples[beat]

    IndexedBoard {
        id: board

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}
        activeRow: pointedCell < 0 ? -1 : Math.floor(pointedCell / size)
        activeColumn: pointedCell < 0 ? -1 : pointedCell % size

        CellOverlay {
            board: board
            cells: board.pointedCell < 0 ? [] : [board.pointedCell]
        }
    }

    Column {
        id: column

        width: root.width
        spacing: Theme.gap

        TextPane {
            id: pane

            width: root.width
            height: Theme.px(150)
            label: qsTr("Your grille")
            wrong: root.problem !== ""
            onTextChanged: root.problem = board.model.showText(text)
        }

        Feedback {
            width: root.width
            tone: root.problem === "" ? Tone.Plain : Tone.Bad
            text: root.problem || (board.pointedCell < 0 ? qsTr("Point at a cell to see its two indices.")
                                                         : qsTr("This cell is grille[%1][%2].").arg(board.activeRow).arg(board.activeColumn))
        }
    }
}
