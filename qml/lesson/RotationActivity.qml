import QtQuick
import Atelier

// Choose the two indices, and watch what they do to the board. Each beat tries one of `spec.tries`.
Activity {
    id: root

    readonly property var indices: ["x", "y", "3−x", "3−y"]
    readonly property var options: indices.map((text, value) => ({ "value": value, "text": text }))
    property int row: 0
    property int column: 1
    property string effect

    function choose(row: int, column: int) {
        root.row = row;
        root.column = column;
        root.effect = Laboratory.mapIndices(board.model, JSON.stringify(root.spec.rows), row, column);
    }

    beats: spec.tries.length - 1
    implicitHeight: list.height
    onStarted: choose(spec.tries[0][0], spec.tries[0][1])
    onBeatChanged: choose(spec.tries[beat][0], spec.tries[beat][1])

    IndexedBoard {
        id: board

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}
        slowMotion: true

        MappingOverlay {
            board: board
            from: board.pointedCell
            to: Laboratory.mappedCell(Math.max(0, from), root.row, root.column)
            text: `[${Math.floor(from / 4)}][${from % 4}] → [${Math.floor(to / 4)}][${to % 4}]`
        }
    }

    Column {
        id: list

        width: root.width
        spacing: Theme.px(10)

        Snippet {
            width: root.width
            language: CodeLanguage.Python
            source: `resultat[${root.indices[root.row]}][${root.indices[root.column]}] = grille[x][y]`
        }

        Row {
            spacing: Theme.pad

            Column {
                id: pickers

                width: Math.min(Theme.px(280), root.width - before.width - Theme.pad)
                spacing: Theme.gap

                ChoiceField {
                    width: pickers.width
                    label: qsTr("Row index")
                    options: root.options
                    value: root.row
                    onChosen: value => root.choose(value, root.column)
                }

                ChoiceField {
                    width: pickers.width
                    label: qsTr("Column index")
                    options: root.options
                    value: root.column
                    onChosen: value => root.choose(root.row, value)
                }
            }

            Column {
                id: before

                spacing: Theme.tight

                Caption {
                    text: qsTr("grille, before")
                }

                TileStrip {
                    values: root.spec.rows.reduce((cells, row) => cells.concat(row), [])
                    columns: 4
                    tileSize: Theme.px(30)
                }
            }
        }

        Feedback {
            width: root.width
            tone: root.effect === "clockwise" ? Tone.Good : root.effect === "same" ? Tone.Plain : Tone.Bad
            text: ({
                "same": qsTr("Every cell is copied to its own place: nothing turns."),
                "clockwise": qsTr("That is it: a quarter turn clockwise. The top row has become the right column."),
                "anticlockwise": qsTr("A quarter turn, but anticlockwise: the top row has become the left column."),
                "half": qsTr("A half turn: the top row is at the bottom, backwards."),
                "mirror": qsTr("A mirror image: rows are still rows, so nothing has turned."),
                "diagonal": qsTr("A mirror image across a diagonal: rows became columns, but this is no turn."),
                "collision": qsTr("Both indices use the same letter, so several cells land in one place and tiles are lost.")
            })[root.effect] ?? ""
        }
    }
}
