import QtQuick
import Atelier

// One line of code to type. While it is empty, it shows `hint`.
TextBox {
    id: root

    property string hint: label

    implicitHeight: Theme.smallControl
    font.family: Theme.mono
    font.pixelSize: Theme.small
    inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText

    Caption {
        x: root.leftPadding + Theme.px(2)
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - 2 * x
        visible: root.text === ""
        text: root.hint
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
