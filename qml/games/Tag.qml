import QtQuick
import Atelier

// A word or two in outline, quieter than a Badge.
Rectangle {
    id: root

    property string text
    property string iconName
    property color ink: Theme.muted

    width: content.width + Theme.px(16)
    height: Theme.px(21)
    radius: height / 2
    color: Qt.alpha(ink, 0.1)
    border.color: ink
    border.width: Theme.outline

    Row {
        id: content

        anchors.centerIn: parent
        spacing: Theme.tight

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(12)
            visible: name !== ""
            name: root.iconName
            color: root.ink
        }

        Caption {
            text: root.text
            color: root.ink
            font.pixelSize: Theme.px(12)
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
}
