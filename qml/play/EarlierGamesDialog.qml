pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The games that another has replaced. Choosing one takes it up where it was left.
Sheet {
    id: root

    title: qsTr("Earlier games")
    wantedWidth: Theme.px(480)
    cancellable: true
    onAboutToShow: list.model = App.play.keeper.earlier()

    Caption {
        text: qsTr("Choose a game to go on with. The one that it replaces is kept here.")
    }

    ScrollList {
        id: list

        height: Math.min(Theme.px(30) * count, root.bodyRoom - Theme.px(60))

        delegate: ListButton {
            required property gameEntry modelData

            width: list.width
            text: modelData.text
            note: modelData.date
            onClicked: {
                App.play.keeper.takeUp(modelData.name);
                root.close();
            }
        }
    }
}
