import QtQuick
import Atelier

// Asked on quitting, when the work could be written nowhere.
Sheet {
    id: root

    signal saveRequested
    signal discarded

    title: qsTr("Your code is not saved")
    wantedWidth: Theme.px(540)
    firstFocus: save

    Label {
        width: parent.width
        text: qsTr("Its folder is full, read-only or out of reach. Save it elsewhere, on a USB stick for example, or your latest changes will be lost.")
    }

    buttons: [
        ActionButton {
            id: save

            text: qsTr("Save elsewhere")
            primary: true
            onClicked: {
                root.close();
                root.saveRequested();
            }
        },
        ActionButton {
            text: qsTr("Quit without saving")
            onClicked: root.discarded()
        },
        ActionButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
