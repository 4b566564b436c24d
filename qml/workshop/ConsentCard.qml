import QtQuick
import Atelier

// Where Python cannot be confined, nothing runs until the user has said so.
Column {
    id: root

    signal granted

    spacing: Theme.tight

    Feedback {
        width: parent.width
        tone: "bad"
        text: qsTr("Python cannot be confined on this computer: bubblewrap is missing or blocked. The code could read or change your files and use the network.")
    }

    ActionButton {
        dense: true
        text: qsTr("I trust this code: run it anyway")
        onClicked: root.granted()
    }
}
