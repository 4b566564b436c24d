import QtQuick
import QtQuick.Templates as T
import Atelier

// One line of text to type.
T.TextField {
    id: root

    required property string label
    property bool wrong: false

    implicitWidth: Theme.px(140)
    implicitHeight: Theme.control
    leftPadding: Theme.px(10)
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    font.family: Theme.sans
    font.pixelSize: Theme.body
    Accessible.name: label
    onActiveFocusChanged: if (activeFocus && (focusReason === Qt.TabFocusReason || focusReason === Qt.BacktabFocusReason)) selectAll()

    Text {
        x: root.leftPadding
        anchors.verticalCenter: parent.verticalCenter
        visible: root.text === ""
        text: root.placeholderText
        textFormat: Text.PlainText
        color: Theme.muted
        font.family: Theme.sans
        font.pixelSize: Theme.body
        font.italic: true
    }

    background: Card {
        border.color: root.wrong ? Theme.bad : root.activeFocus ? Theme.accent : Theme.line
        border.width: root.activeFocus ? Theme.px(2) : Theme.hairline
    }
}
