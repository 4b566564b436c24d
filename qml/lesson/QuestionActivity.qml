pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A question with `scene.choices`, each explained. Its one step gives the answer.
BoardActivity {
    id: root

    property int picked: -1
    readonly property int rightOne: Array.from(scene.choices).findIndex(choice => choice.right)
    readonly property bool solved: picked === rightOne

    boardText: solved && scene.boardAfter || scene.board
    lastStep: 1
    givesAnswer: true
    spacing: Theme.px(6)
    bottomPadding: Theme.tight
    onStepChanged: picked = step > 0 ? rightOne : -1
    onImplicitHeightChanged: if (picked >= 0) Qt.callLater(() => root?.revealRequested(explanation))
    onSolvedChanged: if (solved) step = 1

    overlays: CellOverlay {
        board: root.board
        cells: root.solved ? root.scene.marked : []
        sign: root.scene.sign
    }

    CodeLanguageChoice {
        visible: snippet.visible
    }

    Snippet {
        id: snippet

        width: root.width
        visible: source !== ""
        language: App.codeLanguage
        source: root.scene.listing(language)
    }

    Repeater {
        model: root.scene.choices.length

        Pressable {
            id: option

            required property int index
            readonly property bool picked: index === root.picked
            readonly property color verdict: root.solved ? Theme.good : Theme.bad

            width: root.width
            height: words.height + Theme.px(16)
            text: words.Accessible.name
            onClicked: {
                root.picked = index;
                if (root.solved)
                    App.lesson.markAnswered();
            }

            background: Card {
                color: option.hovered && !option.picked ? Theme.sunken : Theme.surface
                border.color: option.activeFocus ? Theme.ink : option.picked ? option.verdict : Theme.line
                border.width: option.picked || option.activeFocus ? Theme.px(2) : Theme.hairline
            }

            Badge {
                id: letter

                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: height
                fontSize: Theme.px(12)
                color: option.picked ? option.verdict : Theme.muted
                text: option.picked ? "" : "ABCDEF"[option.index]
                iconName: !option.picked ? "" : root.solved ? "check" : "close"
            }

            Prose {
                id: words

                x: letter.width + 2 * Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: option.width - x - Theme.gap
                source: root.scene.choices[option.index].text
                Accessible.ignored: true
            }
        }
    }

    Prose {
        id: explanation

        width: root.width
        topPadding: Theme.tight
        visible: root.picked >= 0
        color: root.solved ? Theme.good : Theme.bad
        source: root.picked < 0 ? "" : root.scene.choices[root.picked].why
    }
}
