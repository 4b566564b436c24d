pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The class's commonest mistakes. Each leads to one case of it.
Column {
    id: root

    required property ClassMarks marks
    // For a delegate that outlives its mistake for a moment.
    property mistakeView noMistake

    spacing: Theme.px(2)

    Heading {
        bottomPadding: Theme.tight
        text: qsTr("Commonest mistakes")
    }

    Caption {
        width: parent.width
        visible: root.marks.mistakes.length === 0
        text: root.marks.done === 0 ? qsTr("They will be listed here, with the number of pupils who make each.")
                                    : qsTr("No known mistake has been found.")
    }

    Repeater {
        model: root.marks.mistakes.length

        ListButton {
            id: entry

            required property int index
            readonly property mistakeView mistake: root.marks.mistakes[index] ?? root.noMistake

            width: root.width
            height: words.height + 2 * Theme.px(6)
            Accessible.name: mistake.count + " × " + mistake.task + ". " + mistake.text
            onClicked: root.marks.selectMistake(index)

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
                    text: entry.mistake.task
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
