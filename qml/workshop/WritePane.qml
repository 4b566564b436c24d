import QtQuick
import QtQuick.Layouts
import Atelier

// The tasks, the editor, its buttons and the console.
ColumnLayout {
    id: root

    required property Workbench bench
    required property bool narrow
    property bool consoleOpen: false
    readonly property int task: bench.taskIndex

    signal testRequested(bool all)
    signal taskChosen

    function takeKeys() {
        editor.area.forceActiveFocus();
    }

    function showTask() {
        if (root.bench.taskPosition >= 0)
            editor.goToFunction(root.bench.taskPosition);
    }

    function showTest(output: string, line: int) {
        root.showOutput(output, false);
        editor.faultyLine = line;
        if (line > 0)
            editor.goToLine(line);
    }

    function showTurn(output: string, continues: bool) {
        root.showOutput(output, continues);
        editor.faultyLine = root.bench.game.faultyLine();
    }

    function openConsole() {
        root.consoleOpen = true;
        printed.takeKeys();
    }

    // With `adds`, the latest lines of what came before are kept.
    function showOutput(output: string, adds: bool) {
        if (adds && output === "")
            return;
        printed.text = adds ? (printed.text + output).split("\n").slice(-printed.mostLines / 2).join("\n").slice(-65536) : output;
        if (adds)
            Qt.callLater(printed.showEnd);
    }

    spacing: Theme.gap
    onTaskChanged: showTask()
    // Elsewhere in the window, F5 is the projector's key.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_F5
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_F5;
        if (event.accepted && !event.isAutoRepeat)
            testRequested(event.modifiers & Qt.ShiftModifier);
    }
    Component.onCompleted: {
        bench.tested.connect(showTest);
        bench.game.printed.connect(showTurn);
        bench.expressions.printed.connect(output => showOutput(output, true));
        Qt.callLater(showTask);
    }

    Connections {
        function onReplaced() {
            printed.text = "";
            Qt.callLater(root.showTask);
        }

        target: root.bench.file
    }

    TaskStrip {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        visible: !root.narrow
        bench: root.bench
        onChosen: root.taskChosen()
    }

    Feedback {
        Layout.fillWidth: true
        tone: Tone.Bad
        text: root.bench.installAdvice
    }

    ConsentCard {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        request: root.bench.file.trusted ? "" : root.bench.consentRequest
        onGranted: root.bench.file.trusted = true
    }

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true
        border.color: editor.area.activeFocus ? Theme.accent : Theme.line

        FileBar {
            id: bar

            x: Theme.px(6)
            y: Theme.tight
            width: parent.width - 2 * x
            file: root.bench.file
            area: editor.area
            onFindRequested: finder.open(false)
            onConsoleRequested: root.openConsole()
        }

        FindBar {
            id: finder

            x: bar.x
            y: bar.y + bar.height + Theme.tight
            width: bar.width
            area: editor.area
            search: editor.search
        }

        Rectangle {
            id: rule

            x: parent.border.width
            y: finder.y + (finder.visible ? finder.height + Theme.tight : 0)
            width: parent.width - 2 * x
            height: Theme.hairline
            color: Theme.line
        }

        CodeEditor {
            id: editor

            anchors.fill: parent
            anchors.margins: parent.border.width
            anchors.topMargin: rule.y + rule.height
            anchors.bottomMargin: Theme.px(6) + (note.visible ? note.height + Theme.gap : 0)
            file: root.bench.file
            syntaxLine: root.bench.syntax.line
            clueLines: root.bench.lineClue.lines
            onEscaped: finder.visible ? finder.close() : test.forceActiveFocus(Qt.TabFocusReason)
            onFindRequested: replace => finder.open(replace)
        }

        EditorNote {
            id: note

            x: Theme.gap
            y: parent.height - height - Theme.gap
            width: parent.width - 2 * x
            bench: root.bench
            onLineRequested: line => {
                editor.goToLine(line);
                root.takeKeys();
            }
        }
    }

    // The whole verdict is on the other side, which a narrow window hides.
    Feedback {
        Layout.fillWidth: true
        text: root.narrow ? root.bench.outcome.message : ""
        tone: root.bench.outcome.tone
    }

    OutputConsole {
        id: printed

        Layout.fillWidth: true
        Layout.maximumHeight: Math.round(root.height * 0.28)
        visible: text !== "" || root.consoleOpen
        fontSize: editor.area.font.pixelSize - 1
        onEntered: typed => root.bench.expressions.evaluate(typed)
        onClosed: {
            root.takeKeys();
            root.consoleOpen = false;
            text = "";
            root.bench.expressions.stop();
        }
    }

    Row {
        id: buttons

        readonly property bool tight: root.width < Theme.px(560)

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.px(6)

        ActionButton {
            id: test

            text: qsTr("Test")
            iconName: "play"
            keys: qsTr("F5 or Ctrl+Enter")
            primary: true
            onClicked: root.testRequested(false)
        }

        ActionButton {
            text: qsTr("Test all")
            keys: qsTr("Ctrl+Shift+Enter")
            onClicked: root.testRequested(true)
        }

        ActionButton {
            text: qsTr("Step through my code")
            iconName: "next"
            iconOnly: buttons.tight
            visible: !skeleton.visible
            onClicked: root.bench.stepThrough()
        }

        ActionButton {
            id: skeleton

            text: qsTr("Insert the skeleton")
            iconName: "code"
            iconOnly: buttons.tight
            selected: true
            visible: root.bench.needsSkeleton
            Accessible.checked: false
            onClicked: {
                editor.append(root.bench.skeleton);
                root.showTask();
                root.takeKeys();
            }
        }

        Caption {
            anchors.verticalCenter: parent.verticalCenter
            width: root.width - x
            visible: root.bench.busy
            horizontalAlignment: Text.AlignRight
            text: qsTr("Testing…")
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+F"
        onActivated: finder.open(false)
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+H"
        onActivated: finder.open(true)
    }

    Shortcut {
        enabled: root.visible
        sequence: "F3"
        onActivated: finder.findNext(false)
    }

    Shortcut {
        enabled: root.visible
        sequence: "Shift+F3"
        onActivated: finder.findNext(true)
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+E"
        onActivated: root.openConsole()
    }
}
