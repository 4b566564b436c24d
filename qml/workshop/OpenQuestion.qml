import QtQuick
import Atelier

// The work is saved as it is typed, so opening a file is the moment to ask before overwriting it.
Sheet {
    id: root

    property WorkFile file
    property string path

    function answer(copy: bool) {
        root.close();
        root.file.open(root.path, copy);
    }

    title: qsTr("Work in this file?")
    wantedWidth: Theme.px(480)
    firstFocus: onCopy

    Label {
        width: parent.width
        text: qsTr("Everything that you type will be saved straight into “%1”. To leave it as it is, work on a copy.").arg(root.path)
    }

    buttons: [
        ActionButton {
            text: qsTr("Work in it")
            primary: true
            onClicked: root.answer(false)
        },
        ActionButton {
            id: onCopy

            text: qsTr("Work on a copy")
            onClicked: root.answer(true)
        },
        ActionButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
