import QtQuick
import Atelier

// The teacher's way to the dialog that writes an assignment.
ActionButton {
    text: qsTr("Set an assignment")
    iconName: "book"
    flat: true
    onClicked: dialog.open()

    DialogLoader {
        id: dialog

        source: "AssignmentDialog.qml"
    }
}
