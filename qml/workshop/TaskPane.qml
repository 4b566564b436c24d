pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// What the function must do, how the last test went, and help in stages.
ScrollPane {
    id: root

    required property Workbench bench
    required property bool showsTasks
    readonly property var outcome: bench.outcome

    contentHeight: column.height + 2 * Theme.tight

    Connections {
        function onTested() {
            root.contentY = 0;
        }

        target: root.bench
    }

    Column {
        id: column

        y: Theme.tight
        width: root.width - Theme.px(10)
        spacing: Theme.px(10)

        TaskStrip {
            width: parent.width
            visible: root.showsTasks
            bench: root.bench
        }

        Column {
            width: parent.width
            spacing: Theme.px(2)

            Heading {
                text: root.bench.title
                font.family: text === root.bench.task ? Theme.mono : Theme.sans
                Accessible.name: qsTr("Task: %1").arg(text)
            }

            Label {
                width: parent.width
                text: root.bench.goal
            }
        }

        Comparison {
            width: parent.width
            outcome: root.outcome
        }

        Feedback {
            width: parent.width
            text: root.outcome.message
            tone: root.outcome.status === "pass" ? Tone.Good : root.outcome.status === "fail" ? Tone.Bad : Tone.Plain
        }

        Repeater {
            model: root.bench.remarks

            Feedback {
                required property string modelData

                width: column.width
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

                width: column.width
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
                column.forceLayout();
                root.scrollBy(root.contentHeight);
            }
        }
    }
}
