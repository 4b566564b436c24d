pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A colour to type, or to pick among a few.
Field {
    id: root

    required property string text
    // Transparent if the text is no colour.
    required property color colour
    required property list<string> offers

    signal edited(string text)

    wrong: colour.a === 0

    Row {
        spacing: Theme.px(6)

        TextBox {
            width: Theme.px(110)
            label: root.label
            text: root.text
            wrong: root.wrong
            maximumLength: 24
            onTextEdited: root.edited(text)
        }

        Repeater {
            model: root.offers

            Pressable {
                id: offer

                required property string modelData

                width: Theme.control
                height: Theme.control
                text: qsTr("%1: %2").arg(root.label).arg(modelData)
                onClicked: root.edited(modelData)

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius
                    color: offer.modelData
                    border.color: Qt.colorEqual(color, root.colour) ? Theme.accent : Theme.line
                    border.width: Qt.colorEqual(color, root.colour) ? Theme.px(3) : Theme.hairline
                }
            }
        }
    }
}
