pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Many tiles drawn in two ways: by rounding, and fairly.
Activity {
    id: root

    property real seed: -1
    readonly property var rounded: Laboratory.drawTiles(Math.max(0, seed), seed < 0 ? 0 : spec.draws, true)
    readonly property var fair: Laboratory.drawTiles(Math.max(0, seed), seed < 0 ? 0 : spec.draws, false)
    readonly property color roundedInk: Theme.stepColor("add")
    readonly property color fairInk: Theme.stepColor("shift")

    function percent(share: real): string {
        return qsTr("%1%").arg((100 * share).toLocaleString(Qt.locale(App.language), "f", 1));
    }

    beats: 1
    implicitHeight: column.height
    onBeatChanged: seed = beat > 0 ? App.play.freshSeed() : -1

    Column {
        parent: root.stage
        anchors.centerIn: parent
        spacing: Theme.pad

        Row {
            id: maps

            spacing: Theme.pad

            HeatMap {
                width: (root.stage.width - Theme.pad) / 2
                title: qsTr("Rounded (toFixed)")
                shares: root.rounded.cells
                ink: root.roundedInk
            }

            HeatMap {
                width: (root.stage.width - Theme.pad) / 2
                title: qsTr("Fair draw")
                shares: root.fair.cells
                ink: root.fairInk
            }
        }

        Caption {
            width: maps.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Share of the tiles that each cell received, in %")
        }
    }

    Column {
        id: column

        width: root.width
        spacing: Theme.gap

        ActionButton {
            text: qsTr("Draw %1 tiles").arg(root.spec.draws.toLocaleString(Qt.locale(App.language), "f", 0))
            iconName: "dice"
            onClicked: root.beat > 0 ? root.seed = App.play.freshSeed() : root.beat = 1
        }

        Caption {
            visible: root.seed >= 0
            text: qsTr("In each pair of bars: rounded above, fair below.")
        }

        Repeater {
            model: root.seed < 0 ? 0 : 5

            Row {
                id: pair

                required property int index

                function shareIn(counts: var): real {
                    return pair.index < 4 ? counts.rows[pair.index] : counts.fours;
                }

                Label {
                    id: name

                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(90)
                    text: pair.index < 4 ? qsTr("Row %1").arg(pair.index) : qsTr("Tile 4")
                }

                Column {
                    Meter {
                        width: root.width - name.width
                        length: pair.shareIn(root.rounded) / 0.36
                        text: root.percent(pair.shareIn(root.rounded))
                        ink: root.roundedInk
                    }

                    Meter {
                        width: root.width - name.width
                        length: pair.shareIn(root.fair) / 0.36
                        text: root.percent(pair.shareIn(root.fair))
                        ink: root.fairInk
                    }
                }
            }
        }
    }
}
