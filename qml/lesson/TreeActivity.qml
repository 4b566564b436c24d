pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// One level of the coach's tree: the four moves, each possible new tile, and the average.
Activity {
    id: root

    property var branches: []
    // The direction that is opened on the board, or −1.
    property int opened: -1
    readonly property var branch: branches[opened] ?? { "moves": false }

    function open(direction: int) {
        root.opened = direction;
        board.model.showText(root.branch.moves ? root.branch.board : game.text);
    }

    function grow() {
        root.branches = Laboratory.tree(game);
        root.open(-1);
    }

    function figure(value: real): string {
        return value.toLocaleString(Qt.locale(App.language), "f", 2);
    }

    function meanOf(tile: string): string {
        return root.figure(root.branch.cells.reduce((sum, cell) => sum + cell[tile], 0) / root.branch.cells.length);
    }

    beats: 4
    implicitHeight: column.height + Theme.tight
    onStarted: game.startFrom(spec.board, spec.seed)
    onBeatChanged: open(beat - 1)
    onMoveRequested: direction => open(direction)

    GameModel {
        id: game

        onChanged: root.grow()
    }

    IndexedBoard {
        id: board

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}
        onSwiped: direction => root.open(direction)

        Repeater {
            model: root.branch.cells ?? []

            Rectangle {
                id: chance

                required property var modelData

                x: board.cellX(modelData.cell)
                y: board.cellY(modelData.cell)
                width: board.tileSize
                height: width
                radius: width * 0.09
                color: Theme.surface
                border.color: Theme.stepColor("spawn")
                border.width: Theme.px(2)

                Label {
                    anchors.fill: parent
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    text: `2 → ${chance.modelData.two}\n4 → ${chance.modelData.four}`
                    color: Theme.stepColor("spawn")
                    font.pixelSize: Math.max(1, chance.width * 0.22)
                    font.bold: true
                }
            }
        }
    }

    Column {
        id: column

        width: root.width
        spacing: Theme.tight

        Repeater {
            model: root.branches.length

            ListButton {
                id: option

                required property int index
                readonly property var branch: root.branches[index]

                width: root.width
                text: [qsTr("Left"), qsTr("Down"), qsTr("Right"), qsTr("Up")][index]
                iconName: Direction.name(index)
                current: index === root.opened
                note: !branch.moves ? qsTr("moves nothing") : branch.best ? qsTr("best") : ""
                onClicked: root.open(index)

                Meter {
                    x: Theme.px(110)
                    anchors.verticalCenter: parent.verticalCenter
                    width: option.width - x - Theme.px(70)
                    visible: option.branch.moves
                    length: (option.branch.average ?? 0) / Math.max(1, ...root.branches.map(each => each.average ?? 0))
                    text: root.figure(option.branch.average ?? 0)
                    ink: option.branch.best ? Theme.accent : Theme.muted
                }
            }
        }

        Label {
            width: root.width
            topPadding: Theme.gap
            bottomPadding: Theme.gap
            text: !root.branch.moves ? (game.over ? qsTr("No move is left.") : qsTr("Choose a move to see the tiles that may come."))
                : qsTr("Each green cell gives its mark if a 2 comes there, and if a 4 does. Their means are %1 and %2. A 2 comes 4 times in 5, so the move is worth 0.8 × %1 + 0.2 × %2 = %3.")
                  .arg(root.meanOf("two")).arg(root.meanOf("four")).arg(root.figure(root.branch.average)).replace(/ ([×+=]) /g, "\u00A0$1\u00A0")
        }

        Row {
            spacing: Theme.gap

            ActionButton {
                text: qsTr("Play this move")
                iconName: "play"
                enabled: root.branch.moves
                onClicked: game.move(root.opened)
            }

            ActionButton {
                text: qsTr("Start again")
                iconName: "restart"
                enabled: game.canUndo
                onClicked: root.started()
            }
        }
    }
}
