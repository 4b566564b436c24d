import QtQuick
import Atelier

// A bar with its figure.
Item {
    id: root

    // From 0 to 1.
    required property real length
    required property string text
    property color ink: Theme.accent

    height: figure.height

    Rectangle {
        id: bar

        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(height, root.length * (root.width - Theme.px(60)))
        height: Theme.px(10)
        radius: Theme.px(3)
        color: root.ink

        Behavior on width {
            NumberAnimation {
                duration: Theme.moveTime
            }
        }
    }

    Caption {
        id: figure

        x: bar.width + Theme.gap
        text: root.text
        color: root.ink
    }
}
