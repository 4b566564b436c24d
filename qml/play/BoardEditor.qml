pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Sets up a board by hand, from text or from an example, and opens it beside the saved game.
Sheet {
    id: root

    readonly property bool narrow: width < Theme.px(600)
    property string pasteProblem

    component KeyButton: ActionButton {
        id: button

        property list<string> sequences: [keys]

        Shortcut {
            enabled: root.opened
            sequences: Array.from(button.sequences)
            onActivated: button.activate()
        }
    }

    title: qsTr("Edit a board")
    wantedWidth: Theme.px(760)
    action: qsTr("Play this board")
    canAct: draft.problem === ""
    onActed: {
        close();
        App.play.openBoard(draft.text);
    }
    firstFocus: entry
    onAboutToShow: {
        draft.setText(App.play.boardText());
        draft.forgetHistory();
    }

    EditableGrid {
        id: draft

        onChanged: root.pasteProblem = ""
    }

    Flow {
        id: flow

        spacing: Theme.pad

        Column {
            id: boardSide

            width: root.narrow ? flow.width : Math.min(flow.width * 0.54, root.bodyRoom - Theme.px(50))
            spacing: Theme.gap

            TileEntry {
                id: entry

                anchors.horizontalCenter: parent.horizontalCenter
                label: qsTr("Board to edit:")
                draft: draft
                tileSize: (root.narrow ? Math.min(boardSide.width, root.bodyRoom - Theme.px(60)) : boardSide.width) / (1.1 * draft.columns + 0.1)
                onAccepted: root.act()
            }

            Feedback {
                width: parent.width
                tone: root.pasteProblem !== "" || draft.problem !== "" && Array.from(draft.values).some(value => value > 0) ? Tone.Bad : Tone.Plain
                text: tone === Tone.Bad ? root.pasteProblem || draft.problem
                                     : qsTr("Type a number, then Space. A click doubles a tile, a right click halves it.")
            }
        }

        Column {
            id: toolSide

            width: root.narrow ? flow.width : flow.width - boardSide.width - flow.spacing - 1
            spacing: Theme.gap

            SizeField {
                width: toolSide.width
                value: draft.columns
                onChosen: value => draft.resize(value)
            }

            Row {
                spacing: Theme.tight

                KeyButton {
                    text: qsTr("Undo the edit")
                    iconName: "undo"
                    iconOnly: true
                    keys: "Ctrl+Z"
                    enabled: draft.canUndo
                    onClicked: draft.undo()
                }

                KeyButton {
                    text: qsTr("Redo the edit")
                    iconName: "redo"
                    iconOnly: true
                    keys: "Ctrl+Y"
                    sequences: [keys, "Ctrl+Shift+Z"]
                    enabled: draft.canRedo
                    onClicked: draft.redo()
                }

                KeyButton {
                    text: qsTr("Paste")
                    iconName: "paste"
                    keys: "Ctrl+V"
                    onClicked: root.pasteProblem = draft.setText(App.clipboardText())
                }

                ActionButton {
                    text: qsTr("Clear")
                    iconName: "clear"
                    onClicked: draft.clear()
                }
            }

            Caption {
                text: qsTr("Examples")
            }

            ListPicker {
                width: toolSide.width
                height: contentHeight
                options: Array.from(LessonExamples.boards(App.language), example => ({ "value": example.board, "text": example.title }))
                value: draft.text
                onChosen: value => draft.setText(value)
            }
        }
    }
}
