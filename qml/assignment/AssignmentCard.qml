import QtQuick
import Atelier

// Above the task: the assignment that is open, and the way to its whole text and its questions.
Card {
    id: root

    readonly property OpenAssignment assignment: App.assignment

    implicitHeight: column.height + 2 * Theme.gap
    border.color: Theme.accent

    Column {
        id: column

        x: Theme.px(12)
        y: Theme.gap
        width: parent.width - 2 * x
        spacing: Theme.tight

        Label {
            width: parent.width
            text: root.assignment.title
            color: Theme.accent
            font.weight: Font.Medium
            maximumLineCount: 2
            elide: Text.ElideRight
            Accessible.name: qsTr("Assignment: %1").arg(text)
        }

        Caption {
            width: parent.width
            visible: text !== ""
            text: root.assignment.instructions
            color: Theme.ink
            maximumLineCount: 3
            elide: Text.ElideRight
        }

        Flow {
            width: parent.width
            spacing: Theme.tight

            ActionButton {
                dense: true
                text: qsTr("Read it all")
                onClicked: instructions.open()
            }

            ActionButton {
                dense: true
                visible: root.assignment.questions.length > 0
                text: qsTr("Questions %1/%2").arg(root.assignment.solvedCount).arg(root.assignment.questions.length)
                onClicked: questions.open()
            }

            ActionButton {
                dense: true
                text: qsTr("Hand in…")
                onClicked: saver.open()
            }

            ActionButton {
                dense: true
                flat: true
                text: qsTr("Close")
                Accessible.name: qsTr("Close the assignment")
                onClicked: root.assignment.close()
            }
        }
    }

    PathRequest {
        id: saver

        title: qsTr("Save a copy to hand in")
        suffixes: [App.workbench.file.suffix]
        fileName: App.workbench.file.name
        onChosen: path => App.workbench.file.saveCopy(path)
    }

    DialogLoader {
        id: instructions

        source: "InstructionsDialog.qml"
    }

    DialogLoader {
        id: questions

        source: "QuestionsDialog.qml"
    }
}
