import QtQuick
import Atelier

// Where a move leaves the tiles, under its name.
Column {
    id: root

    required property string label
    required property moveOutcome outcome
    required property color ink

    spacing: Theme.tight

    SmallBoard {
        width: root.width
        tiles: root.outcome.tiles
        marked: root.outcome.marked
        markColor: root.ink
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.px(3)

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(13)
            name: Direction.name(root.outcome.direction)
            color: root.ink
        }

        Caption {
            text: root.label
            color: root.ink
            font.pixelSize: Theme.px(12)
            font.bold: true
        }
    }
}
