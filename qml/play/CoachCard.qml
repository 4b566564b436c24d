pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The hint's reason and bars, or the pace of auto-play.
Card {
    id: root

    implicitHeight: column.height + 2 * column.y

    Column {
        id: column

        x: Theme.pad
        y: Theme.px(10)
        width: root.width - 2 * x
        spacing: Theme.tight

        Label {
            text: App.coach.autoplaying ? qsTr("The coach is playing") : App.coach.title
            font.bold: true
        }

        Caption {
            width: parent.width
            text: App.coach.autoplaying ? qsTr("Any key stops it. This game will set no best score.") : App.coach.reason
        }

        Row {
            visible: App.coach.autoplaying
            spacing: Theme.gap

            Caption {
                id: paceLabel

                anchors.verticalCenter: parent.verticalCenter
                text: pace.label
                Accessible.ignored: true
            }

            PaceSlider {
                id: pace

                width: column.width - paceLabel.width - Theme.gap
                label: qsTr("Speed")
            }
        }

        Row {
            visible: !App.coach.autoplaying
            topPadding: Theme.tight
            spacing: Theme.gap

            Repeater {
                model: 4

                Row {
                    id: entry

                    required property int index
                    readonly property real length: App.coach.bars[index]
                    readonly property color ink: index === App.coach.direction ? Theme.accent : Theme.muted

                    spacing: Theme.tight
                    opacity: length < 0 ? 0.35 : 1
                    Accessible.role: Accessible.Indicator
                    Accessible.name: (length < 0 ? qsTr("%1: moves nothing") : qsTr("%1: rated %2 out of 10"))
                        .replace("%2", Math.round(length * 10))
                        .arg([qsTr("Left"), qsTr("Down"), qsTr("Right"), qsTr("Up")][index])

                    Icon {
                        id: arrow

                        width: Theme.px(16)
                        name: Direction.name(entry.index)
                        color: entry.ink
                    }

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: (column.width - 3 * Theme.gap) / 4 - arrow.width - Theme.tight
                        height: Theme.gap
                        radius: height / 2
                        color: Theme.hover

                        Rectangle {
                            width: Math.max(height, parent.width * entry.length)
                            height: parent.height
                            visible: entry.length >= 0
                            radius: height / 2
                            color: entry.ink
                        }
                    }
                }
            }
        }
    }
}
