pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The class's commonest mistakes. Each leads to one case of it.
Column {
    id: root

    required property ClassMarks marks
    readonly property var mistakes: marks.mistakes

    spacing: Theme.px(2)

    Heading {
        bottomPadding: Theme.tight
        text: qsTr("Commonest mistakes")
    }

    Caption {
        width: parent.width
        visible: root.mistakes.length === 0
        text: root.marks.done === 0 ? qsTr("They will be listed here, with the number of pupils who make each.")
                                    : qsTr("No known mistake has been found.")
    }

    Repeater {
        model: root.mistakes.length

        Pressable {
            id: entry

            required property int index
            readonly property var mistake: root.mistakes[index] ?? { "count": 0, "name": "", "text": "" }

            width: root.width
            height: words.height + 2 * Theme.px(6)
            text: mistake.count + " × " + mistake.name + ". " + mistake.text
            onClicked: root.marks.select(mistake.row, mistake.column)

            background: Rectangle {
                radius: Theme.px(7)
                color: entry.hovered ? Theme.sunken : "transparent"
                border.color: Theme.ink
                border.width: entry.activeFocus ? Theme.px(2) : 0
            }

            Badge {
                x: Theme.tight
                y: words.y
                text: entry.mistake.count
                fontSize: Theme.small
            }

            Column {
                id: words

                x: Theme.px(42)
                y: Theme.px(6)
                width: parent.width - x

                Label {
                    text: entry.mistake.name
                    font.family: Theme.mono
                    font.pixelSize: Theme.small
                    font.bold: true
                    Accessible.ignored: true
                }

                Caption {
                    width: parent.width
                    text: entry.mistake.text
                    Accessible.ignored: true
                }
            }
        }
    }
}
