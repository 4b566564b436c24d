pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The grids and rows of the pupil's code as tiles, at the current step.
ScrollPane {
    id: root

    required property CodeStepper stepper
    readonly property bool low: height < Theme.px(200)
    readonly property bool onGrid: stepper.boardName !== ""

    contentHeight: flow.height

    Flow {
        id: flow

        width: root.width - Theme.px(10)
        spacing: Theme.gap

        Column {
            width: board.width
            spacing: Theme.px(2)
            visible: root.onGrid

            Caption {
                text: root.stepper.boardName
                Accessible.ignored: true
            }

            BoardView {
                id: board

                width: root.low ? root.height - Theme.px(20) : Math.round(flow.width * 0.58)
                height: width
                model: root.stepper.board
                label: root.stepper.boardName
            }
        }

        Repeater {
            model: root.stepper.tiles.length

            ValueView {
                required property int index

                value: root.stepper.tiles[index]
                label: value?.name ?? ""
                marked: value?.changed ?? []
                markColor: Theme.accent
                span: root.onGrid ? Math.min(board.width, flow.width - board.width - flow.spacing - 1)
                    : root.low ? Math.floor((flow.width - flow.spacing) / 2) : flow.width
            }
        }

        Comparison {
            width: flow.width
            visible: !root.low && outcome.given !== undefined
            outcome: root.stepper.goal
        }
    }
}
