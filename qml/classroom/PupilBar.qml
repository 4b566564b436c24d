import QtQuick
import QtQuick.Layouts
import Atelier

// The open pupil's name and mark, with the ways to the class and to the neighbours.
RowLayout {
    id: root

    required property ClassMarks marks
    readonly property PupilReview review: marks.review

    spacing: Theme.px(6)

    ActionButton {
        dense: true
        text: qsTr("Back to the class")
        iconName: "left"
        iconOnly: root.width < Theme.px(700)
        keys: qsTr("Esc")
        onClicked: root.review.close()
    }

    Heading {
        Layout.fillWidth: true
        leftPadding: Theme.tight
        text: root.review.listing.pupil
        wrapMode: Text.NoWrap
        elide: Text.ElideMiddle
    }

    Badge {
        text: root.review.markText
        fontSize: Theme.small
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Mark: %1").arg(text)
    }

    ToolButton {
        dense: true
        text: qsTr("Previous pupil")
        iconName: "previous"
        enabled: root.review.row > 0
        onClicked: root.review.open(root.review.row - 1, -1)
    }

    ToolButton {
        dense: true
        text: qsTr("Next pupil")
        iconName: "next"
        enabled: root.review.row < root.marks.done - 1
        onClicked: root.review.open(root.review.row + 1, -1)
    }
}
