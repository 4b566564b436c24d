import QtQuick
import QtQuick.Layouts
import Atelier

// How far the marking or the writing of feedback has got, with a way to stop it.
RowLayout {
    id: root

    required property ClassMarks marks
    readonly property bool writing: marks.files.busy
    readonly property bool working: marks.busy || writing
    readonly property int done: writing ? marks.files.done : marks.done

    visible: working || marks.total > 0
    spacing: Theme.gap

    Caption {
        id: count

        text: (root.writing ? qsTr("Feedback written: %1 of %2") : qsTr("Marked: %1 of %2")).arg(root.done).arg(root.marks.total)
        visible: root.marks.total > 0
        color: root.working || root.marks.complete ? Theme.muted : Theme.bad
        Accessible.ignored: true
    }

    Caption {
        text: qsTr("Reading the hand-ins…")
        visible: root.marks.total === 0
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(6)
        radius: height / 2
        color: Theme.hover
        Accessible.role: Accessible.ProgressBar
        Accessible.name: count.text

        Rectangle {
            width: parent.width * root.done / Math.max(1, root.marks.total)
            height: parent.height
            radius: parent.radius
            color: root.working || !root.marks.complete ? Theme.accent : Theme.good
        }
    }

    ActionButton {
        dense: true
        text: qsTr("Cancel")
        visible: root.working
        onClicked: root.writing ? root.marks.files.stop() : root.marks.stop()
    }
}
