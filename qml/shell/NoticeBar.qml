import QtQuick
import Atelier

// The current message, beside the board or else at the foot of the window. It never takes the keyboard.
Item {
    id: root

    readonly property bool narrow: width < Theme.px(720)
    readonly property Item area: NoticeRoom.area?.visible ? NoticeRoom.area : null
    readonly property rect room: area ? mapFromItem(area.parent, area.x, area.y, area.width, area.height)
                                      : Qt.rect(Theme.pad, 0, width - 2 * Theme.pad, height - Theme.gap)

    // In a small window a dialog would leave only its edges in sight, so it waits.
    visible: !narrow || App.openDialogs === 0

    TextMetrics {
        id: metrics

        font: message.font
        text: message.text
    }

    Card {
        id: card

        x: Math.round(root.room.x + (root.room.width - width) / 2)
        // A small window has no room under its board, so the message goes above it.
        y: height <= root.room.height ? root.room.y + root.room.height - height : Theme.tight
        width: Math.min(root.room.width, Theme.px(720), Math.ceil(metrics.advanceWidth) + 2 + message.x + close.width + Theme.pad)
        height: Math.max(close.height, message.height) + Theme.pad
        border.color: sign.color
        border.width: Theme.px(2)

        // What lies under the message must not be clicked through it.
        MouseArea {
            anchors.fill: parent
        }

        Icon {
            id: sign

            x: Theme.pad
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.iconSize
            name: App.notices.warning ? "warning" : "check"
            color: App.notices.warning ? Theme.accent : Theme.good
        }

        Label {
            id: message

            x: sign.x + sign.width + Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: close.x - x
            text: App.notices.text
            font.pixelSize: root.narrow ? Theme.small : Theme.body
            Accessible.role: Accessible.AlertMessage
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

        // Time enough to read it.
        interval: Math.max(3500, 70 * message.text.length)
        running: root.visible
        onTriggered: App.notices.dropReplies()
    }

    Connections {
        function onChanged() {
            if (root.visible)
                fade.restart();
        }

        target: App.notices
    }
}
