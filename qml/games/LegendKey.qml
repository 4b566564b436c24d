import QtQuick
import Atelier

Row {
    id: root

    required property string text
    required property color color
    property bool hollow: false
    property bool line: false

    spacing: Theme.px(5)

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(root.line ? 14 : 9)
        height: root.line ? Theme.px(2) : width
        radius: root.hollow ? 0 : height / 2
        color: root.hollow ? "transparent" : root.color
        border.color: root.color
        border.width: root.hollow ? Theme.px(2) : 0
    }

    Caption {
        text: root.text
        font.pixelSize: Theme.px(12)
        Accessible.ignored: true
    }
}
