import QtQuick
import Atelier

// Marks the best score's card for a moment. It takes neither the keyboard nor any of the board.
Item {
    id: root

    signal ended

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
        border.width: Theme.px(2)
    }

    Confetti {
        anchors.fill: parent
        pieces: 28
        reach: Theme.px(90)
    }

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        text: qsTr("New record!")
        iconName: "star"
        fontSize: Theme.small
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
    }

    Timer {
        interval: 4000
        running: true
        onTriggered: root.ended()
    }
}
