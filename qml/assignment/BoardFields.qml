pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The teacher's own boards, which add to the tests.
Column {
    id: root

    required property AssignmentForm form

    spacing: Theme.gap

    Caption {
        width: parent.width
        text: qsTr("The functions that take the grid are also tested on your boards. Type or paste 4 rows of 4 numbers, with 0 or a dot for an empty cell.")
    }

    Grid {
        id: grid

        columns: root.width < Theme.px(560) ? 1 : 2
        spacing: Theme.pad

        Repeater {
            model: root.form.boards.length

            Column {
                id: entry

                required property int index

                width: (root.width - (grid.columns - 1) * grid.spacing) / grid.columns

                RemovableTitle {
                    width: parent.width
                    text: input.label
                    onRemoved: root.form.removeBoard(entry.index)
                }

                BoardInput {
                    id: input

                    width: parent.width
                    label: qsTr("Board %1").arg(entry.index + 1)
                    text: root.form.boards[entry.index] ?? ""
                    onEdited: typed => root.form.setBoard(entry.index, typed)
                }
            }
        }
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: qsTr("Add a board")
        onClicked: root.form.addBoard()
    }
}
