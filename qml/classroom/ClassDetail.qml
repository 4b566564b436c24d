import QtQuick
import QtQuick.Layouts
import Atelier

// The failure that the teacher has clicked, above the class's commonest mistakes.
ScrollColumn {
    id: root

    required property ClassMarks marks
    readonly property verdictView selection: marks.selection

    column.spacing: Theme.margin
    onSelectionChanged: contentY = 0

    Column {
        width: parent.width
        spacing: Theme.gap
        visible: root.marks.selectedRow >= 0

        RowLayout {
            width: parent.width

            Label {
                Layout.fillWidth: true
                text: root.marks.selectionTitle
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
            tone: root.selection.tone
            text: root.selection.message
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: root.selection.code
            font.family: Theme.mono
            font.pixelSize: Theme.small
        }

        ActionButton {
            x: Theme.tight
            dense: true
            text: qsTr("Step through this call")
            iconName: "next"
            visible: root.selection.hasCall
            onClicked: root.marks.stepThrough()
        }
    }

    MistakeList {
        width: parent.width
        marks: root.marks
    }
}
