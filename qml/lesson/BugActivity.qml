import QtQuick
import Atelier

// Wrong functions, as many as one likes. With a clicker, each takes three steps: the code, a row, the line.
Activity {
    id: root

    property real seed: scene.seed
    property int number: 0
    readonly property int tileSize: Math.min(Theme.px(40), width / 10)
    readonly property bool found: hunt.stage === BugHunt.Found

    function show(afresh: bool) {
        const wanted = Math.floor(root.step / 3);
        if (afresh || wanted !== root.number || root.step % 3 < hunt.stage)
            hunt.ask(root.seed, wanted);
        root.number = wanted;
        hunt.reveal(root.step % 3);
        if (hunt.stage === BugHunt.SeekingRow)
            entry.forceActiveFocus();
        else if (hunt.stage === BugHunt.SeekingLine)
            code.takeFocus();
        else
            main.forceActiveFocus();
    }

    function submit() {
        if (root.found || hunt.tryRow())
            root.step += 1;
    }

    lastStep: 3 * Math.max(scene.count - 1, number) + 2
    givesAnswer: step % 3 === 2
    onStarted: show(true)
    onStepChanged: show(false)
    onImplicitHeightChanged: Qt.callLater(() => root?.revealRequested(buttons))

    BugHunt {
        id: hunt

        language: App.settings.codeLanguage
    }

    Column {
        parent: root.stage
        y: Math.max(0, Math.round((root.stage.height - height) / 3))
        width: root.stage.width
        spacing: Theme.gap

        CodeLanguageChoice {}

        LinePicker {
            id: code

            width: parent.width
            source: hunt.source
            language: hunt.language
            pickable: hunt.stage === BugHunt.SeekingLine
            marked: hunt.line
            markColor: root.found ? Theme.good : Theme.bad
            onPicked: line => {
                if (hunt.pointAt(line)) {
                    root.step += 1;
                    App.lesson.markAnswered();
                }
            }
        }
    }

    Row {
        Caption {
            anchors.verticalCenter: parent.verticalCenter
            width: root.width - shuffle.width
            text: qsTr("Exercise %1 · seed %2").arg(root.number + 1).arg(root.seed.toString())
        }

        ToolButton {
            id: shuffle

            dense: true
            text: qsTr("Other exercises")
            iconName: "dice"
            onClicked: {
                root.seed = App.play.freshSeed();
                root.step = 0;
                root.show(true);
            }
        }
    }

    Grid {
        columns: 2
        columnSpacing: Theme.pad
        rowSpacing: Theme.px(6)
        verticalItemAlignment: Grid.AlignVCenter

        Label {
            text: entry.label
            Accessible.ignored: true
        }

        TileEntry {
            id: entry

            label: qsTr("Your row:")
            draft: hunt.draft
            enabled: hunt.stage === BugHunt.SeekingRow
            tileSize: root.tileSize
            onAccepted: root.submit()
        }

        Label {
            opacity: expected.opacity
            text: expected.label
            Accessible.ignored: true
        }

        TileStrip {
            id: expected

            opacity: cells.length > 0 ? 1 : 0
            label: qsTr("It should give:")
            values: hunt.expected
            tileSize: root.tileSize
            Accessible.ignored: opacity === 0
        }

        Label {
            opacity: expected.opacity
            text: got.label
            Accessible.ignored: true
        }

        TileStrip {
            id: got

            opacity: expected.opacity
            label: qsTr("This code gives:")
            values: hunt.got
            tileSize: root.tileSize
            Accessible.ignored: opacity === 0
        }
    }

    Feedback {
        width: root.width
        text: hunt.feedback
        tone: hunt.tone
    }

    Prose {
        width: root.width
        visible: root.found
        source: root.found ? qsTr("Line %1 should be: `%2`").arg(hunt.line + 1).arg(hunt.rightLine) : ""
    }

    Row {
        id: buttons

        leftPadding: Theme.tight
        bottomPadding: Theme.tight
        spacing: Theme.gap

        ActionButton {
            id: main

            dense: true
            primary: true
            visible: hunt.stage !== BugHunt.SeekingLine
            text: root.found ? qsTr("Next exercise") : qsTr("Run it")
            onClicked: root.submit()
        }

        ActionButton {
            dense: true
            visible: !root.found
            text: qsTr("Show me")
            onClicked: root.advance()
        }
    }
}
