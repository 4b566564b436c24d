import QtQuick
import QtQuick.Layouts
import Atelier

// The failure that the teacher has clicked, above the class's commonest mistakes.
ScrollPane {
    id: root

    required property ClassMarks marks
    readonly property var selection: marks.selection

    signal stepRequested

    contentHeight: column.height + 2 * Theme.tight
    onSelectionChanged: contentY = 0

    Column {
        id: column

        y: Theme.tight
        width: root.width - Theme.px(10)
        spacing: Theme.margin

        Column {
            width: parent.width
            spacing: Theme.gap
            visible: root.selection.title !== undefined

            RowLayout {
                width: parent.width

                Label {
                    Layout.fillWidth: true
                    text: root.selection.title ?? ""
                    font.bold: true
                }

                ToolButton {
                    dense: true
                    text: qsTr("Close the details")
                    iconName: "close"
                    onClicked: root.marks.select(-1, -1)
                }
            }

            Comparison {
                width: parent.width
                outcome: root.selection
            }

            Feedback {
                width: parent.width
                tone: root.selection.status === "fail" ? Tone.Bad : Tone.Plain
                text: root.selection.message ?? ""
            }

            Label {
                width: parent.width
                visible: text !== ""
                text: root.selection.code ?? ""
                font.family: Theme.mono
                font.pixelSize: Theme.small
            }

            ActionButton {
                x: Theme.tight
                dense: true
                text: qsTr("Step through this call")
                iconName: "next"
                visible: root.selection.given !== undefined
                onClicked: root.stepRequested()
            }
        }

        MistakeList {
            width: parent.width
            marks: root.marks
        }
    }
}
