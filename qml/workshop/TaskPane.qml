pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// What the function must do, how the last test went, and help in stages.
ScrollColumn {
    id: root

    required property Workbench bench
    required property bool showsTasks

    // The verdict must be in sight, even if the assignment's card is not.
    function showVerdict() {
        root.column.forceLayout();
        root.contentY = 0;
        root.reveal(verdict);
    }

    column.spacing: Theme.px(10)
    Component.onCompleted: bench.tested.connect(() => App.assignment.isOpen ? Qt.callLater(showVerdict) : root.contentY = 0)

    Loader {
        width: parent.width
        active: App.assignment.isOpen
        visible: active
        source: "../assignment/AssignmentCard.qml"
    }

    TaskStrip {
        width: parent.width
        visible: root.showsTasks
        bench: root.bench
    }

    Column {
        width: parent.width
        spacing: Theme.px(2)

        Heading {
            text: root.bench.tasks[root.bench.taskIndex].title
            font.family: root.bench.onWholeMove ? Theme.sans : Theme.mono
            Accessible.name: qsTr("Task: %1").arg(text)
        }

        Label {
            width: parent.width
            text: root.bench.goal
        }
    }

    Loader {
        width: parent.width
        active: root.bench.pageUse !== PupilPage.Closed
        visible: active
        Component.onCompleted: setSource("PagePreview.qml", { "page": root.bench.game.page })
    }

    Comparison {
        // In a low window, the example's grids leave room for the clues.
        width: root.height < Theme.px(600) && outcome.tone !== Tone.Bad && !outcome.onRow ? Math.min(parent.width, Theme.px(240)) : parent.width
        visible: outcome.hasCall && (root.bench.pageUse === PupilPage.Closed || outcome.tone === Tone.Bad)
        outcome: root.bench.outcome
    }

    Feedback {
        id: verdict

        width: parent.width
        text: root.bench.outcome.message
        tone: root.bench.outcome.tone
    }

    Repeater {
        model: root.bench.remarks

        Feedback {
            required property string modelData

            width: root.column.width
            text: modelData
        }
    }

    ClueList {
        width: parent.width
        clues: root.bench.clues
        onGrew: {
            root.column.forceLayout();
            root.scrollBy(root.contentHeight);
        }
    }
}
