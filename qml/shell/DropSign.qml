import QtQuick
import Atelier

// Shown while something is held over the window.
Item {
    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.tight
        radius: Theme.px(16)
        color: Theme.scrim
        border.color: Theme.accent
        border.width: Theme.stroke
    }

    Badge {
        anchors.centerIn: parent
        text: qsTr("Drop to open")
        iconName: "folder"
        fontSize: Theme.huge
    }
}
