import QtQuick
import Atelier

// The current message, at the foot of the window. It never takes the keyboard.
Item {
    implicitHeight: card.height + Theme.gap

    TextMetrics {
        id: metrics

        font: message.font
        text: message.text
    }

    Card {
        id: card

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * Theme.pad, Theme.px(720), Math.ceil(metrics.advanceWidth) + 2 + message.x + close.width + Theme.pad)
        height: Math.max(close.height, message.height) + 2 * Theme.tight
        border.color: sign.color
        border.width: Theme.px(2)

        Icon {
            id: sign

            x: Theme.pad
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.iconSize
            height: width
            name: App.notices.warning ? "warning" : "check"
            color: App.notices.warning ? Theme.accent : Theme.good
        }

        Label {
            id: message

            x: sign.x + sign.width + Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: close.x - x
            text: App.notices.text
            Accessible.role: Accessible.AlertMessage
            onTextChanged: fade.restart()
        }

        ToolButton {
            id: close

            anchors.right: parent.right
            anchors.rightMargin: Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Dismiss the message")
            iconName: "close"
            onClicked: App.notices.dismiss()
        }
    }

    WindowShortcut {
        sequence: "Escape"
        onActivated: App.notices.dismiss()
    }

    Timer {
        id: fade

        interval: 3500
        running: true
        onTriggered: if (!App.notices.warning) App.notices.dismiss()
    }
}
