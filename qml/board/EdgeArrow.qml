import QtQuick
import Atelier

// Points a direction from the edge of a board that the tiles would slide to. It stands outside the tiles.
Item {
    id: root

    required property BoardView board
    required property int direction
    property color color: Theme.accent
    property string iconName: "left"
    readonly property int thickness: Math.max(Theme.px(22), board.gap + Theme.px(8))

    // It is drawn at the left edge, and turned into place.
    width: board.side
    height: width
    rotation: -90 * direction
    visible: direction !== Direction.None

    Rectangle {
        x: Math.round((root.board.gap - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(2, Math.round(root.board.gap * 0.4))
        height: root.height - 2 * Math.round(root.board.gap + root.board.tileSize * 0.1)
        radius: width / 2
        color: root.color
    }

    Rectangle {
        x: root.board.gap - 1 - width
        anchors.verticalCenter: parent.verticalCenter
        width: root.thickness
        height: Math.round(width * 2.2)
        radius: width / 2
        color: root.color

        Icon {
            anchors.centerIn: parent
            width: Math.round(root.thickness * 0.8)
            name: root.iconName
            rotation: name === "left" ? 0 : -root.rotation
            color: Theme.accentInk
        }
    }
}
