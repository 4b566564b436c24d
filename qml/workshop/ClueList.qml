pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A task's pseudo-code and reminder, the clues asked for so far, and the button for the next.
Column {
    id: root

    required property Clues clues
    readonly property string solved: clues.puzzle?.solved ?? ""

    signal grew

    component CodeCard: Card {
        property alias source: listing.source
        property alias language: listing.language

        height: listing.contentHeight + 2 * Theme.gap
        Accessible.role: Accessible.Grouping

        CodeView {
            id: listing

            anchors.fill: parent
            anchors.topMargin: Theme.gap
            anchors.leftMargin: -Theme.gap
            whole: true
            source: ""
            language: CodeLanguage.Pseudo
        }
    }

    function showEnd() {
        root.forceLayout();
        root.grew();
    }

    spacing: Theme.px(10)

    CodeCard {
        width: root.width
        source: root.clues.pseudoCode
        language: CodeLanguage.Pseudo
        Accessible.name: qsTr("Pseudo-code")
    }

    Caption {
        width: root.width
        text: qsTr("Reminder: %1").arg(root.clues.reminder)
    }

    Repeater {
        model: root.clues.given.length

        Feedback {
            required property int index

            width: root.width
            text: root.clues.given[index] ?? ""
        }
    }

    CodeCard {
        width: root.width
        visible: root.solved !== ""
        source: visible ? (root.solved + "\n\n" + (root.clues.puzzle?.helpers ?? "")).trim() : ""
        language: root.clues.puzzle?.language ?? CodeLanguage.Pseudo
        Accessible.name: qsTr("Your solved puzzle")
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: root.clues.left === 0 ? qsTr("Open the puzzle") : root.clues.left === 1 && root.clues.offersPuzzle ? qsTr("Last clue: a puzzle")
            : root.clues.given.length === 0 ? qsTr("Give me a clue") : qsTr("Another clue")
        iconName: "hint"
        visible: root.clues.allowed && (root.clues.left > 0 || root.clues.offersPuzzle)
        onClicked: {
            root.clues.ask();
            root.showEnd();
            if (root.clues.puzzle)
                dialog.open();
        }

        DialogLoader {
            id: dialog

            source: "PuzzleDialog.qml"
            onActiveChanged: root.showEnd()
        }
    }
}
