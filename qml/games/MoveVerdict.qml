pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// One move: its grade, where it led, where the better one would have, and why.
Item {
    id: root

    readonly property GameReview review: App.games.review
    readonly property moveView move: review.move
    readonly property bool compares: move.better.direction !== Direction.None
    readonly property list<int> points: Array.from(review.turningPoints, point => point.position)
    readonly property int previousPoint: Array.from(points).filter(point => point < move.position).pop() ?? -1
    readonly property int nextPoint: Array.from(points).find(point => point > move.position) ?? -1
    // Where the card is high enough, the reasons go under the boards and not beside them.
    readonly property bool stacked: pane.height >= Theme.px(220)
    readonly property int boardSide: stacked ? Math.min(Theme.px(170), pane.height - Theme.px(115), width * 0.42) : Theme.px(102)

    signal positionRequested(int position)

    GradeMark {
        id: mark

        x: Theme.pad
        anchors.verticalCenter: tools.verticalCenter
        grade: root.move.grade
    }

    Label {
        x: mark.x + mark.width + Theme.gap
        anchors.verticalCenter: tools.verticalCenter
        text: root.move.grade === Grade.None ? qsTr("Move %1").arg(root.move.position + 1)
                                             : qsTr("Move %1: %2").arg(root.move.position + 1).arg(root.move.gradeName)
        font.bold: true
        Accessible.role: Accessible.Heading
    }

    Row {
        id: tools

        anchors.right: parent.right
        anchors.rightMargin: Theme.px(6)
        y: Theme.px(5)

        ToolButton {
            dense: true
            text: qsTr("Previous turning point")
            iconName: "first"
            keys: "↑"
            enabled: root.previousPoint >= 0
            onClicked: root.positionRequested(root.previousPoint)
        }

        ToolButton {
            dense: true
            text: qsTr("Next turning point")
            iconName: "last"
            keys: "↓"
            enabled: root.nextPoint >= 0
            onClicked: root.positionRequested(root.nextPoint)
        }

        ToolButton {
            dense: true
            text: qsTr("All the turning points")
            iconName: "list"
            keys: qsTr("End", "the key")
            onClicked: root.positionRequested(root.review.moveCount)
        }
    }

    ScrollPane {
        id: pane

        anchors.fill: parent
        anchors.topMargin: tools.y + tools.height + Theme.px(2)
        anchors.bottomMargin: Theme.px(2)
        contentHeight: Math.max(boards.height, reasons.y + reasons.height) + Theme.px(6)

        Row {
            id: boards

            x: root.stacked ? Math.round((pane.width - width) / 2) : Theme.pad
            spacing: root.stacked ? Theme.margin : Theme.gap

            OutcomeBoard {
                width: root.boardSide
                label: qsTr("Played: %1").arg(outcome.word)
                outcome: root.move.played
                ink: Theme.gradeColor(root.move.grade)
            }

            OutcomeBoard {
                width: root.boardSide
                visible: root.compares
                label: qsTr("Better: %1").arg(outcome.word)
                outcome: root.move.better
                ink: Theme.gradeColor(Grade.Best)
            }
        }

        Column {
            id: reasons

            x: root.stacked ? Theme.pad : boards.x + boards.width + Theme.px(12)
            y: root.stacked ? boards.height + Theme.px(10) : 0
            width: pane.width - x - Theme.px(12)
            spacing: Theme.px(6)

            Repeater {
                model: root.compares ? root.move.reasons
                     : [root.move.grade === Grade.None ? qsTr("The coach has not come to this move yet.")
                        : root.move.forced ? qsTr("It was the only move, so it does not count for accuracy.")
                        : qsTr("The coach finds nothing better.")]

                Label {
                    required property string modelData
                    required property int index

                    width: reasons.width
                    horizontalAlignment: root.stacked ? Text.AlignHCenter : Text.AlignLeft
                    text: modelData
                    color: index === 0 ? Theme.ink : Theme.muted
                    font.pixelSize: root.stacked && index === 0 ? Theme.px(14) : Theme.small
                    font.weight: index === 0 && root.compares ? Font.Medium : Font.Normal
                }
            }
        }
    }
}
