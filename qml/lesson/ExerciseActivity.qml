import QtQuick
import Atelier

// As many exercises as one likes. With a clicker: an exercise, its answer, the next, for `spec.count` of them.
Activity {
    id: root

    property int level: spec.level
    property real seed: spec.seed
    property int number: 0
    property int solved: 0
    readonly property bool onGrid: quiz.given.length > quiz.answer.columns

    function ask(number: int) {
        root.number = number;
        quiz.askExercise(root.seed, root.level, number);
        // A single row is shown as the top row of the board.
        const cells = Array.from(quiz.given).concat(Array(16 - quiz.given.length).fill(0));
        board.model.showText([0, 4, 8, 12].map(start => cells.slice(start, start + 4).join(" ")).join("/"));
        form.takeFocus();
    }

    function showAnswer() {
        quiz.reveal();
        root.answerShown();
    }

    function begin(backwards: bool) {
        root.ask(backwards ? root.spec.count - 1 : 0);
        if (backwards)
            quiz.reveal();
    }

    function advance(): bool {
        if (!form.settled)
            root.showAnswer();
        else if (root.number + 1 < root.spec.count)
            root.ask(root.number + 1);
        else
            return false;
        return true;
    }

    function retreat(): bool {
        if (form.settled) {
            root.ask(root.number);
        } else if (root.number > 0) {
            root.ask(root.number - 1);
            quiz.reveal();
        } else {
            return false;
        }
        return true;
    }

    implicitHeight: card.y + card.height

    Quiz {
        id: quiz
    }

    IndexedBoard {
        id: board

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}
        activeRow: root.onGrid ? -1 : 0
    }

    Caption {
        anchors.verticalCenter: shuffle.verticalCenter
        width: shuffle.x
        text: qsTr("Level %1 · exercise %2 · solved: %3 · seed %4").arg(root.level).arg(root.number + 1).arg(root.solved).arg(root.seed.toString())
    }

    ToolButton {
        id: shuffle

        anchors.right: parent.right
        dense: true
        text: qsTr("Other exercises")
        iconName: "dice"
        onClicked: {
            root.seed = App.play.freshSeed();
            root.ask(0);
        }
    }

    Card {
        id: card

        y: shuffle.height + Theme.tight
        width: root.width
        height: form.contentHeight + 2 * Theme.gap

        QuizForm {
            id: form

            anchors.fill: parent
            anchors.margins: Theme.gap
            quiz: quiz
            onSolved: {
                root.solved += 1;
                root.answered();
            }
            onRevealRequested: root.showAnswer()
            onNextRequested: root.ask(root.number + 1)
        }
    }
}
