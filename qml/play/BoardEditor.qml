import QtQuick
import Atelier

// Sets up a board by hand, from text or from an example, and opens it beside the saved game.
Sheet {
    id: root

    readonly property bool narrow: width < Theme.px(600)
    property string pasteProblem

    function paste() {
        root.pasteProblem = draft.setText(App.clipboardText());
    }

    function use() {
        if (draft.problem !== "")
            return;
        root.close();
        App.play.openBoard(draft.text);
    }

    title: qsTr("Edit a board")
    wantedWidth: Theme.px(760)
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

        width: parent.width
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
                onAccepted: root.use()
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

                ActionButton {
                    text: qsTr("Undo the edit")
                    iconName: "undo"
                    iconOnly: true
                    keys: "Ctrl+Z"
                    enabled: draft.canUndo
                    onClicked: draft.undo()
                }

                ActionButton {
                    text: qsTr("Redo the edit")
                    iconName: "redo"
                    iconOnly: true
                    keys: "Ctrl+Y"
                    enabled: draft.canRedo
                    onClicked: draft.redo()
                }

                ActionButton {
                    text: qsTr("Paste")
                    iconName: "paste"
                    keys: "Ctrl+V"
                    onClicked: root.paste()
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

        Shortcut {
            enabled: root.opened
            sequence: "Ctrl+Z"
            onActivated: draft.undo()
        }

        Shortcut {
            enabled: root.opened
            sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
            onActivated: draft.redo()
        }

        Shortcut {
            enabled: root.opened
            sequence: "Ctrl+V"
            onActivated: root.paste()
        }
    }

    buttons: [
        ActionButton {
            text: qsTr("Play this board")
            primary: true
            enabled: draft.problem === ""
            onClicked: root.use()
        },
        ActionButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
