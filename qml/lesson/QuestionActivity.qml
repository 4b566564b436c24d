pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A question with `spec.choices`, each explained. Its one beat gives the answer.
Activity {
    id: root

    property int picked: -1
    readonly property int rightOne: spec.choices.findIndex(choice => choice.right ?? false)
    readonly property bool solved: picked === rightOne

    function draw() {
        board.model.showText(root.solved ? root.spec.boardAfter ?? root.spec.board : root.spec.board);
    }

    function begin(backwards: bool) {
        root.draw();
        root.beat = backwards ? 1 : 0;
    }

    function advance(): bool {
        if (root.beat > 0)
            return false;
        root.beat = 1;
        root.answerShown();
        return true;
    }

    implicitHeight: column.height + Theme.tight
    onBeatChanged: picked = beat > 0 ? rightOne : -1
    onImplicitHeightChanged: if (picked >= 0) Qt.callLater(() => root?.revealRequested(explanation))
    onSolvedChanged: {
        draw();
        if (solved)
            beat = 1;
    }

    IndexedBoard {
        id: board

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}

        CellOverlay {
            board: board
            cells: root.solved ? root.spec.marked ?? [] : []
            sign: root.spec.sign ?? ""
        }
    }

    Column {
        id: column

        width: root.width
        spacing: Theme.px(6)

        CodeLanguageChoice {
            visible: snippet.visible
        }

        Snippet {
            id: snippet

            width: root.width
            visible: source !== ""
            language: App.settings.codeLanguage
            source: root.spec.code ? root.spec.code[CodeLanguage.name(language)]
                  : root.spec.function ? Laboratory.listing(root.spec.function, root.spec.loop ?? -1, language, App.language) : ""
        }

        Repeater {
            model: root.spec.choices.length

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
                        root.answered();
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
                    source: root.spec.choices[option.index].text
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
            source: root.picked < 0 ? "" : root.spec.choices[root.picked].why
        }
    }
}
