pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// How safe the game stood at each move, with its turning points and bookmarks. Pressing it goes to that move.
Card {
    id: root

    required property GameReview review

    signal positionRequested(int position)

    function placeOf(position: int): real {
        return curve.x + curve.width * position / Math.max(1, root.review.moveCount);
    }

    function pointAt(across: real) {
        root.positionRequested(Math.round(Theme.span(across, curve.x, curve.x + curve.width) * root.review.moveCount));
    }

    Caption {
        id: title

        x: Theme.pad
        y: Theme.px(6)
        text: root.review.reviewed < root.review.moveCount
              ? qsTr("Reviewing move %1 of %2…").arg(root.review.reviewed + 1).arg(root.review.moveCount)
              : qsTr("How safe the game was, move by move")
        font.pixelSize: Theme.px(11)
    }

    Rectangle {
        x: curve.x
        y: curve.y + curve.height - 1
        width: curve.width
        height: 1
        color: Theme.line
    }

    CurveChart {
        id: curve

        x: Theme.pad
        y: title.y + title.height + Theme.gap
        width: root.width - 2 * x
        height: root.height - y - Theme.px(11)
        values: root.review.outlooks
        last: root.review.moveCount
        color: Theme.helped
        lineWidth: Theme.unit * 1.5
    }

    Repeater {
        model: root.review.bookmarks

        Icon {
            required property int modelData

            x: Math.round(root.placeOf(modelData) - width / 2)
            y: curve.y + curve.height - height / 2
            width: Theme.px(13)
            name: "bookmarked"
            color: Theme.accent
        }
    }

    Rectangle {
        x: Math.round(root.placeOf(root.review.position) - width / 2)
        y: curve.y - Theme.tight
        width: Theme.px(2)
        height: curve.height + 2 * Theme.tight
        radius: width / 2
        color: Theme.ink
    }

    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onPressed: mouse => root.pointAt(mouse.x)
        onPositionChanged: mouse => root.pointAt(mouse.x)
    }

    Repeater {
        model: root.review.turningPoints

        GradeMark {
            id: mark

            required property moveView modelData
            readonly property bool current: modelData.position === root.review.position

            x: Math.round(root.placeOf(modelData.position) - width / 2)
            y: Math.round(curve.y + curve.height * (1 - modelData.outlook) - height / 2)
            z: current ? 1 : 0
            width: Theme.px(current ? 22 : 18)
            grade: modelData.grade
            border.color: current ? Theme.ink : Theme.surface
            border.width: Theme.px(current ? 2 : 1)

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                onClicked: root.positionRequested(mark.modelData.position)
            }
        }
    }
}
