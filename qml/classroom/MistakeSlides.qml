import QtQuick
import Atelier

// The class's commonest mistakes, one at a time. It fills the window, so that no pupil's name shows.
Sheet {
    id: root

    required property ClassOverview overview
    property int index: 0
    property mistakeView noMistake
    readonly property int total: overview.mistakes.length
    readonly property mistakeView mistake: overview.mistakes[index] ?? noMistake

    function turn(by: int) {
        root.index = Math.max(0, Math.min(root.total - 1, root.index + by));
    }

    title: qsTr("Commonest mistakes: %1 of %2").arg(index + 1).arg(total)
    width: windowWidth
    height: windowHeight
    margins: 0
    firstFocus: closer

    Item {
        height: Math.max(root.bodyRoom, slide.height)

        Column {
            id: slide

            anchors.centerIn: parent
            width: Math.min(parent.width, Theme.px(860))
            spacing: Theme.pad

            Flow {
                width: parent.width
                spacing: Theme.pad

                Label {
                    text: root.mistake.task
                    font.family: Theme.mono
                    font.pixelSize: Theme.px(28)
                    font.bold: true
                }

                Badge {
                    text: root.mistake.count === 1 ? qsTr("1 pupil") : qsTr("%1 pupils").arg(root.mistake.count)
                    fontSize: Theme.px(19)
                }
            }

            Label {
                width: parent.width
                text: root.mistake.text
                font.pixelSize: Theme.huge
            }

            Comparison {
                width: Math.min(parent.width, Theme.px(outcome.onRow || columns === 3 ? 720 : 480))
                columnSpacing: Theme.margin
                outcome: root.mistake.example
            }
        }

        Shortcut {
            sequences: ["Right", "PgDown"]
            onActivated: root.turn(1)
        }

        Shortcut {
            sequences: ["Left", "PgUp"]
            onActivated: root.turn(-1)
        }
    }

    buttons: [
        ActionButton {
            text: qsTr("Next mistake")
            iconName: "next"
            iconOnly: true
            primary: true
            enabled: root.index < root.total - 1
            onClicked: root.turn(1)
        },
        ActionButton {
            text: qsTr("Previous mistake")
            iconName: "previous"
            iconOnly: true
            enabled: root.index > 0
            onClicked: root.turn(-1)
        },
        ActionButton {
            id: closer

            text: qsTr("Close")
            onClicked: root.close()
        }
    ]
}
