import QtQuick
import Atelier

// One direction of a hint: how close it comes to the best, and the grade that a review would give it.
Item {
    id: root

    required property int direction
    required property moveRating rating
    required property bool known
    readonly property bool moves: rating.grade !== Grade.None
    readonly property color ink: Theme.gradeColor(rating.grade)

    height: word.y + word.height
    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("%1: %2").arg([qsTr("Left"), qsTr("Down"), qsTr("Right"), qsTr("Up")][direction]).arg(word.text)

    Icon {
        id: arrow

        width: Theme.px(16)
        name: Direction.name(root.direction)
        color: root.ink
    }

    Rectangle {
        anchors.right: parent.right
        anchors.verticalCenter: arrow.verticalCenter
        width: root.width - arrow.width - Theme.tight
        height: Theme.gap
        radius: height / 2
        color: Theme.hover

        Rectangle {
            width: Math.max(height, parent.width * root.rating.length)
            height: parent.height
            visible: root.moves
            radius: height / 2
            color: root.ink
        }
    }

    Caption {
        id: word

        y: arrow.height + Theme.px(1)
        text: !root.known ? "" : !root.moves ? qsTr("Blocked")
            : [qsTr("Best", "a move"), qsTr("Good"), qsTr("Inaccuracy", "short"), qsTr("Mistake"), qsTr("Blunder")][root.rating.grade]
        color: root.ink
        font.pixelSize: Theme.px(12)
        font.bold: root.rating.grade === Grade.Best
        Accessible.ignored: true
    }
}
