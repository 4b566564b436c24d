import QtQuick
import Atelier

// The advised direction, over the middle of the board.
Item {
    Badge {
        anchors.centerIn: parent
        fontSize: Math.round(parent.width * 0.085)
        iconName: Direction.name(App.adviser.direction)
        border.color: Theme.background
        border.width: Theme.stroke
    }
}
