pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The grids and rows of the pupil's code as tiles, at the current step.
ScrollPane {
    id: root

    required property CodeStepper stepper
    // For a delegate that outlives its value for a moment.
    property valueView noValue
    readonly property bool low: height < Theme.px(200)
    readonly property bool onGrid: stepper.step.boardName !== ""

    contentHeight: flow.height + Theme.tight
    Keys.onEscapePressed: stepper.close()

    Flow {
        id: flow

        width: root.width - Theme.px(10)
        spacing: Theme.gap

        Column {
            width: board.width
            spacing: Theme.px(2)
            visible: root.onGrid

            Caption {
                text: root.stepper.step.boardName
                Accessible.ignored: true
            }

            BoardView {
                id: board

                width: root.low ? root.height - Theme.px(20) : Math.round(flow.width * 0.58)
                height: width
                model: root.stepper.board
                label: root.stepper.step.boardName
            }
        }

        Flow {
            id: others

            width: root.onGrid ? flow.width - board.width - flow.spacing - 1 : flow.width
            spacing: Theme.px(6)

            Repeater {
                model: CountModel { count: root.stepper.step.tiles.length }

                ValueTiles {
                    required property int index

                    value: root.stepper.step.tiles[index] ?? root.noValue
                    markColor: Theme.accent
                    span: root.onGrid ? Math.min(board.width, others.width)
                        : root.low ? Math.floor((others.width - others.spacing) / 2) : others.width
                }
            }

            Repeater {
                model: CountModel { count: root.low ? 0 : root.stepper.step.variables.length }

                VariableCard {
                    required property int index

                    value: root.stepper.step.variables[index] ?? root.noValue
                    mostWidth: others.width
                }
            }
        }

        OwnInputBar {
            width: flow.width
            stepper: root.stepper
        }

        Comparison {
            width: flow.width
            visible: !root.low && outcome.hasCall
            outcome: root.stepper.goal
        }
    }
}
