pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A board with the indices of `grille` along its edges.
BoardView {
    id: root

    property int activeRow: -1
    property int activeColumn: -1
    property color activeColor: Theme.accent

    component Index: Text {
        required property int index
        required property bool active

        width: root.tileSize
        height: root.tileSize
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: index
        color: active ? root.activeColor : Theme.muted
        font.family: Theme.mono
        font.pixelSize: Math.min(Theme.body, root.rim * 0.7)
        font.bold: active
    }

    rim: Math.min(Theme.px(30), width * 0.075)

    Repeater {
        model: root.size

        Index {
            x: -root.rim
            y: root.cellY(index * root.size)
            width: root.rim * 0.7
            active: index === root.activeRow
        }
    }

    Repeater {
        model: root.size

        Index {
            x: root.cellX(index)
            y: -root.rim
            height: root.rim
            active: index === root.activeColumn
        }
    }
}
