import QtQuick
import Atelier

// A few words, or an icon, on a coloured pill.
Rectangle {
    id: root

    property string text
    property string iconName
    property bool mono: false
    property int fontSize: Theme.body

    implicitWidth: Math.max(implicitHeight, content.width + (text === "" ? 0 : fontSize))
    implicitHeight: Math.round(fontSize * 1.75)
    radius: height / 2
    color: Theme.accent

    Row {
        id: content

        anchors.centerIn: parent
        spacing: Theme.tight

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(root.fontSize * 1.1)
            visible: name !== ""
            name: root.iconName
            color: Theme.accentInk
        }

        Text {
            anchors.verticalCenter: parent.verticalCenter
            visible: text !== ""
            text: root.text
            textFormat: Text.PlainText
            color: Theme.accentInk
            font.family: root.mono ? Theme.mono : Theme.sans
            font.pixelSize: root.fontSize
            font.bold: true
        }
    }
}
