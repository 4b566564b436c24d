import QtQuick
import QtQuick.Layouts
import Atelier

// Marks a folder: its buttons, the progress and the table.
ColumnLayout {
    id: root

    required property ClassMarks marks
    required property bool narrow

    spacing: Theme.gap

    Row {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.px(6)

        ActionButton {
            dense: true
            text: qsTr("Mark a folder")
            iconName: "folder"
            primary: true
            onClicked: chooser.open()
        }

        ActionButton {
            dense: true
            text: root.marks.busy ? qsTr("Stop") : qsTr("Mark again")
            iconName: root.marks.busy ? "close" : "restart"
            iconOnly: root.width < Theme.px(720)
            visible: root.marks.folderName !== ""
            onClicked: root.marks.busy ? root.marks.stop() : root.marks.markAgain(false)
        }

        ActionButton {
            dense: true
            text: qsTr("Save as CSV")
            iconName: "save"
            iconOnly: root.width < Theme.px(560)
            visible: root.marks.done > 0 && !root.marks.busy
            onClicked: exporter.open()
        }

        Caption {
            id: count

            anchors.verticalCenter: parent.verticalCenter
            width: Math.max(1, root.width - x)
            horizontalAlignment: Text.AlignRight
            text: root.marks.total > 0 ? qsTr("Marked: %1 of %2").arg(root.marks.done).arg(root.marks.total) : ""

            PathRequest {
                id: chooser

                title: qsTr("Mark a folder")
                mode: FolderBrowser.ChooseFolder
                suffixes: root.marks.suffixes
                onChosen: path => root.marks.mark(path, false)
            }

            PathRequest {
                id: exporter

                title: qsTr("Save as CSV")
                suffixes: ["csv"]
                fileName: root.marks.folderName + ".csv"
                onChosen: path => root.marks.exportCsv(path)
            }
        }
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(6)
        radius: height / 2
        color: Theme.hover
        visible: root.marks.total > 0
        Accessible.role: Accessible.ProgressBar
        Accessible.name: count.text

        Rectangle {
            width: parent.width * root.marks.done / Math.max(1, root.marks.total)
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }

    Feedback {
        Layout.fillWidth: true
        tone: Tone.Bad
        text: root.marks.problem
    }

    ConsentCard {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        request: root.marks.consentRequest
        onGranted: root.marks.markAgain(true)
    }

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Label {
            anchors.centerIn: parent
            width: Math.min(Theme.px(380), parent.width - 2 * Theme.pad)
            visible: !table.visible
            horizontalAlignment: Text.AlignHCenter
            color: Theme.muted
            text: qsTr("Choose the folder that holds your pupils’ .js and .py files. Subfolders are marked too, and no file is changed.")
        }

        ClassTable {
            id: table

            anchors.fill: parent
            anchors.margins: Theme.px(6)
            visible: root.marks.total > 0 || root.marks.skipped.length > 0
            marks: root.marks
            listsMistakes: root.narrow
        }
    }
}
