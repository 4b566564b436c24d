import QtQuick
import QtQuick.Layouts
import Atelier

// The class's table under its buttons, or else the code of the pupil who is open.
Item {
    id: root

    required property ClassMarks marks
    required property bool narrow

    ColumnLayout {
        anchors.fill: parent
        visible: !code.visible
        spacing: Theme.gap

        ClassToolbar {
            id: toolbar

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            visible: root.marks.total > 0 || root.marks.busy
            marks: root.marks
        }

        ClassProgress {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            marks: root.marks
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

            ClassInvitation {
                anchors.centerIn: parent
                width: Math.min(Theme.px(420), parent.width - 2 * Theme.pad)
                visible: !toolbar.visible
                problem: root.marks.problem
                onFolderRequested: toolbar.chooseFolder()
                onZipRequested: toolbar.chooseZip()
            }

            ClassTable {
                anchors.fill: parent
                anchors.margins: Theme.px(6)
                visible: root.marks.total > 0
                marks: root.marks
                listsFindings: root.narrow
            }
        }
    }

    PupilCode {
        id: code

        anchors.fill: parent
        visible: root.marks.review.row >= 0
        marks: root.marks
        showsBar: true
    }
}
