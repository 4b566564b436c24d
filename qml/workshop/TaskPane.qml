pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// What the function must do, how the last test went, and help in stages.
ScrollColumn {
    id: root

    required property Workbench bench
    required property bool showsTasks

    column.spacing: Theme.px(10)
    Component.onCompleted: bench.tested.connect(() => root.contentY = 0)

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

    Comparison {
        width: parent.width
        outcome: root.bench.outcome
    }

    Feedback {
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

    Card {
        width: parent.width
        height: listing.contentHeight + 2 * Theme.gap
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Pseudo-code")

        CodeView {
            id: listing

            anchors.fill: parent
            anchors.topMargin: Theme.gap
            anchors.leftMargin: -Theme.gap
            whole: true
            source: root.bench.pseudoCode
            language: CodeLanguage.Pseudo
        }
    }

    Repeater {
        model: root.bench.hints.length

        Feedback {
            required property int index

            width: root.column.width
            text: root.bench.hints[index] ?? ""
        }
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: root.bench.hints.length === 0 ? qsTr("Give me a clue") : qsTr("Another clue")
        iconName: "hint"
        visible: root.bench.hasMoreHints
        onClicked: {
            root.bench.askHint();
            root.column.forceLayout();
            root.scrollBy(root.contentHeight);
        }
    }
}
