import QtQuick
import QtQuick.Layouts
import Atelier

// The board that runs on the pupil's code. It hears the keys only while it has the focus, so typing moves nothing.
Item {
    id: root

    required property PupilGameController game
    readonly property verdictView difference: game.difference

    function takeKeys() {
        stage.forceActiveFocus();
    }

    MoveKeys {
        id: keys

        onMoveRequested: direction => root.game.move(direction)
    }

    Item {
        id: stage

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.tight
        width: Math.min(root.width - 2 * Theme.tight, Math.round(root.height * 0.5))
        height: width
        activeFocusOnTab: true
        Keys.forwardTo: [keys]
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Your game")

        BoardView {
            anchors.fill: parent
            model: root.game.board
            onSwiped: direction => root.game.move(direction)

            FocusRing {
                visible: stage.activeFocus
                border.color: Theme.accent
            }

            Item {
                anchors.fill: parent

                PointHandler {
                    onActiveChanged: root.takeKeys()
                }
            }
        }
    }

    RowLayout {
        id: bar

        y: stage.y + stage.height + Theme.gap
        width: parent.width

        Label {
            Layout.fillWidth: true
            text: root.game.status
            font.weight: Font.Medium
        }

        ActionButton {
            dense: true
            text: qsTr("New game")
            iconName: "restart"
            onClicked: {
                root.game.restart();
                root.takeKeys();
            }
        }
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.topMargin: bar.y + bar.height + Theme.tight
        column.spacing: Theme.px(6)

        Feedback {
            width: parent.width
            tone: root.difference.message ? Tone.Bad : Tone.Plain
            text: root.difference.message || root.game.origin
        }

        Feedback {
            width: parent.width
            text: root.difference.message ? "" : stage.activeFocus ? qsTr("Play with the arrow keys. Your saved game and best scores are not touched.")
                                                                   : qsTr("Click the board to play. Your changes count from the next move.")
        }

        Comparison {
            width: Math.min(parent.width, outcome.got.text === "" ? Theme.px(230) : Theme.px(345))
            outcome: root.difference
        }

        ActionButton {
            x: Theme.tight
            dense: true
            text: qsTr("Step through this call")
            iconName: "next"
            visible: root.difference.hasCall
            onClicked: root.game.stepThrough()
        }
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+N"
        onActivated: root.game.restart()
    }
}
