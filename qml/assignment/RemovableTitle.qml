import QtQuick
import Atelier

// The title of an entry of a list, and the button that removes the entry.
Row {
    id: root

    property alias text: words.text

    signal removed

    Label {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        width: root.width - button.width
        font.weight: Font.Medium
    }

    ToolButton {
        id: button

        dense: true
        text: qsTr("Remove: %1").arg(words.text)
        iconName: "close"
        onClicked: root.removed()
    }
}
