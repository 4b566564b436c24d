pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// One burst from the middle of this item. With animation off there is none.
Item {
    id: root

    required property int pieces
    // How far a piece may fly.
    required property real reach
    property real progress

    signal ended

    NumberAnimation on progress {
        from: 0
        to: 1
        duration: Theme.tempo > 0 ? 900 + 900 * Theme.tempo : 0
        onFinished: root.ended()
    }

    Repeater {
        model: Theme.tempo > 0 ? root.pieces : 0

        Rectangle {
            required property int index
            // The golden angle spreads any number of pieces evenly.
            readonly property real angle: index * 2.39996
            readonly property real distance: root.reach * Math.sqrt((index + 1) / root.pieces) * (1 - Math.pow(1 - root.progress, 4))

            x: root.width / 2 + Math.cos(angle) * distance
            y: root.height / 2 + Math.sin(angle) * distance * 0.8 + root.reach * 0.5 * root.progress * root.progress
            width: Theme.px(7 + index % 3 * 2)
            height: Theme.px(index % 2 === 0 ? 6 : 11)
            radius: Theme.px(2)
            antialiasing: true
            rotation: index * 47 + root.progress * (index % 2 === 0 ? 540 : -400)
            opacity: 1 - Theme.span(root.progress, 0.65, 1)
            color: Theme.boardLook.fillOf(Math.pow(2, 4 + index % 8))
        }
    }

    RepaintArea {
        readonly property real progress: root.progress

        anchors.centerIn: parent
        width: 2.2 * root.reach
        height: 2.8 * root.reach
        onProgressChanged: update()
    }
}
