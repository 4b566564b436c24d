import QtQuick
import Atelier

// Says what will be here, while there is nothing.
Column {
    id: root

    required property string iconName
    required property string title
    required property string text

    anchors.centerIn: parent
    anchors.verticalCenterOffset: -Theme.margin
    width: Math.min(parent.width, Theme.px(380))
    spacing: Theme.px(10)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(72)
        height: width
        radius: width / 2
        color: Theme.accentSoft

        Icon {
            anchors.centerIn: parent
            width: Theme.px(34)
            name: root.iconName
            color: Theme.accent
        }
    }

    Heading {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        text: root.title
    }

    Label {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        text: root.text
    }
}
