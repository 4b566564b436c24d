import QtQuick
import Atelier

// Asks before something is lost. The keyboard starts on the safe answer.
Sheet {
    id: root

    property string text
    property string action

    signal confirmed

    firstFocus: cancel

    Label {
        width: parent.width
        text: root.text
    }

    buttons: [
        ActionButton {
            text: root.action
            primary: true
            onClicked: {
                root.close();
                root.confirmed();
            }
        },
        ActionButton {
            id: cancel

            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
