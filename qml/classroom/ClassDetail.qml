pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Atelier

// The side of the Class page: the class as a whole, or the pupil who is open. In a narrow window it has the code too.
ColumnLayout {
    id: root

    required property ClassMarks marks
    required property bool narrow
    readonly property int row: marks.review.row
    readonly property bool reviewing: row >= 0

    spacing: Theme.gap
    onRowChanged: pane.contentY = 0

    PupilBar {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        visible: root.narrow
        marks: root.marks
    }

    ScrollColumn {
        id: pane

        Layout.fillWidth: true
        Layout.fillHeight: true
        column.spacing: Theme.pad

        ClassFindings {
            width: parent.width
            visible: !root.reviewing
            marks: root.marks
        }

        PupilDetail {
            width: parent.width
            visible: root.reviewing
            marks: root.marks
        }

        Repeater {
            model: root.narrow ? 1 : 0

            PupilCode {
                width: pane.column.width
                height: Theme.px(260)
                marks: root.marks
                showsBar: false
            }
        }
    }

    PupilNote {
        Layout.fillWidth: true
        Layout.fillHeight: false
        Layout.preferredWidth: 0
        visible: root.reviewing
        review: root.marks.review
    }

    Shortcut {
        enabled: root.visible && root.reviewing && App.openDialogs === 0
        sequence: "Esc"
        onActivated: root.marks.review.close()
    }
}
