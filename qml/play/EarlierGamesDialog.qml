pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The games that another has replaced. Choosing one takes it up where it was left.
Sheet {
    id: root

    title: qsTr("Earlier games")
    wantedWidth: Theme.px(480)
    firstFocus: cancel
    onAboutToShow: list.model = App.play.keeper.earlier()

    Caption {
        width: parent.width
        text: qsTr("Choose a game to go on with. The one that it replaces is kept here.")
    }

    ScrollList {
        id: list

        width: parent.width
        height: Math.min(Theme.px(30) * count, root.bodyRoom - Theme.px(60))

        delegate: ListButton {
            required property var modelData

            width: list.width
            text: modelData.text
            note: modelData.date
            onClicked: {
                App.play.takeUp(modelData.value);
                root.close();
            }
        }
    }

    buttons: [
        ActionButton {
            id: cancel

            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
