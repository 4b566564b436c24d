import QtQuick
import Atelier

// Where code cannot be confined, nothing runs until the user has said so.
Column {
    id: root

    required property string request

    signal granted

    spacing: Theme.tight
    visible: request !== ""

    Feedback {
        width: parent.width
        tone: Tone.Bad
        text: root.request
    }

    ActionButton {
        dense: true
        text: qsTr("I trust this code: run it anyway")
        onClicked: root.granted()
    }
}
