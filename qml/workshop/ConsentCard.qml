import QtQuick
import Atelier

// Where Python cannot be confined, nothing runs until the user has said so.
Column {
    id: root

    required property string advice

    signal granted

    spacing: Theme.tight

    Feedback {
        width: parent.width
        tone: Tone.Bad
        text: qsTr("Python cannot be confined on this computer: the code could read or change your files and use the network.") + " " + root.advice
    }

    ActionButton {
        dense: true
        text: qsTr("I trust this code: run it anyway")
        onClicked: root.granted()
    }
}
