import QtQuick
import Atelier

Sheet {
    id: root

    required property gameRow game
    required property bool bookmark

    title: bookmark ? qsTr("Delete this bookmark?") : qsTr("Delete this game?")
    wantedWidth: Theme.px(420)
    action: qsTr("Delete")
    firstFocus: cancelButton
    onActed: {
        close();
        App.games.remove(game.name);
    }

    Row {
        spacing: Theme.pad

        SmallBoard {
            id: picture

            width: Theme.px(96)
            tiles: root.game.tiles
        }

        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - picture.width - Theme.pad
            spacing: Theme.tight

            Label {
                text: root.game.score
                font.bold: true
            }

            Caption {
                width: parent.width
                text: root.game.details
            }

            Label {
                width: parent.width
                text: qsTr("This cannot be undone.")
            }
        }
    }
}
