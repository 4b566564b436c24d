pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The open assignment's questions, one at a time.
Sheet {
    id: root

    readonly property int total: App.assignment.questions.length
    property int number: 0
    readonly property questionView question: App.assignment.questions[number]

    title: qsTr("Question %1 of %2").arg(number + 1).arg(total)
    wantedWidth: Theme.px(560)
    action: number + 1 < total ? qsTr("Next question") : qsTr("Close")
    otherAction: number > 0 ? qsTr("Previous question") : ""
    cancellable: false
    onActed: number + 1 < total ? number += 1 : close()
    onOtherActed: number -= 1

    Row {
        id: subject

        spacing: Theme.pad

        Label {
            width: subject.width - (tiles.visible ? tiles.width + subject.spacing : 0)
            text: root.question.text
        }

        TileStrip {
            id: tiles

            visible: cells.length > 0
            columns: 4
            tileSize: Theme.px(32)
            values: root.question.cells
        }
    }

    Column {
        id: choices

        spacing: Theme.tight

        Repeater {
            model: root.question.choices.length

            ListButton {
                required property int index

                width: choices.width
                text: "ABCDEF"[index] + ".  " + (root.question.choices[index] ?? "")
                current: index === root.question.picked
                Accessible.name: root.question.choices[index] ?? ""
                onClicked: App.assignment.answer(root.number, index)
            }
        }
    }

    Feedback {
        tone: root.question.solved ? Tone.Good : Tone.Bad
        text: root.question.verdict
    }
}
