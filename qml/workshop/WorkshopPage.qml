pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Tiles and explanations on the left, code on the right. A narrow window shows one side at a time.
FocusScope {
    id: root

    // "write", "play" or "class"; stepping through lies over any of them.
    property string mode: "write"
    // In a narrow window, while writing: the task rather than the code.
    property bool showsTask: true
    readonly property bool narrow: width < Theme.px(720)
    readonly property int edge: narrow ? Theme.px(12) : width < Theme.px(1100) ? Theme.pad : Theme.margin
    readonly property int leftWidth: narrow ? width - 2 * edge : Math.min(Theme.px(460), Math.round(width * 0.37))
    readonly property var selection: marks.selection
    readonly property bool leftOnly: mode === "play" || (mode === "write" ? showsTask : selection.title !== undefined)
    readonly property bool windowActive: Window.active

    signal quitRequested

    function mayQuit(): bool {
        return quitGuard.mayQuit();
    }

    function openTask(name: string) {
        bench.task = name;
        root.choose("write");
    }

    function choose(tab: string) {
        stepper.close();
        root.showsTask = tab !== "code";
        root.mode = tab === "code" ? "write" : tab;
        if (root.mode !== "play")
            game.rest();
        else if (game.status === "")
            game.restart();
        root.restoreFocus();
    }

    function restoreFocus() {
        if (stepper.active)
            stepPanel.forceActiveFocus();
        else if (root.mode === "play")
            playPane.takeKeys();
        else if (root.mode === "write" && writePane.visible)
            writePane.takeKeys();
        else
            left.forceActiveFocus();
    }

    function test(all: bool) {
        root.choose(root.narrow ? "code" : "write");
        if (all)
            bench.testAll();
        else
            bench.test();
    }

    focus: true
    onVisibleChanged: if (!visible) game.rest()
    onWindowActiveChanged: if (windowActive) bench.file.refresh()
    Component.onCompleted: Qt.callLater(restoreFocus)

    Workbench {
        id: bench

        onTested: (output, line) => {
            writePane.showOutput(output, false);
            writePane.pointAt(line);
        }
    }

    PupilGameController {
        id: game

        file: bench.file
        onPrinted: (output, continues) => {
            writePane.showOutput(output, continues);
            writePane.markLine(game.difference.line ?? 0);
        }
    }

    QuitGuard {
        id: quitGuard

        file: bench.file
        onReleased: root.quitRequested()
    }

    ClassMarks {
        id: marks
    }

    CodeStepper {
        id: stepper

        onLoaded: Qt.callLater(root.restoreFocus)
    }

    Choice {
        id: tabs

        x: root.edge
        y: Theme.tight
        fullWidth: root.leftWidth
        dense: true
        label: qsTr("Workshop activity")
        role: Accessible.PageTab
        value: root.narrow && root.mode === "write" && !root.showsTask ? "code" : root.mode
        options: root.narrow
            ? [{ "value": "write", "text": qsTr("Task") }, { "value": "code", "text": qsTr("Code") },
               { "value": "play", "text": qsTr("My game") }, { "value": "class", "text": qsTr("Class") }]
            : [{ "value": "write", "text": qsTr("Write") }, { "value": "play", "text": qsTr("Play with my code") },
               { "value": "class", "text": qsTr("Class") }]
        onChosen: value => root.choose(value)
    }

    Item {
        id: left

        x: root.edge
        y: tabs.y + tabs.height + Theme.gap
        width: root.leftWidth
        height: root.narrow && stepper.active ? Math.round(root.height * 0.24) : root.height - y - root.edge
        visible: !root.narrow || root.leftOnly || stepper.active

        TaskPane {
            anchors.fill: parent
            visible: root.mode === "write" && !stepper.active
            bench: bench
            showsTasks: root.narrow
        }

        PupilGamePane {
            id: playPane

            anchors.fill: parent
            visible: root.mode === "play" && !stepper.active
            game: game
            onStepRequested: game.stepThrough(stepper)
        }

        ClassDetail {
            anchors.fill: parent
            visible: root.mode === "class" && !stepper.active
            marks: marks
            onStepRequested: marks.stepThrough(stepper)
        }

        StepStage {
            anchors.fill: parent
            visible: stepper.active
            stepper: stepper
        }
    }

    Item {
        x: root.narrow ? root.edge : left.x + left.width + root.edge
        y: !root.narrow ? tabs.y : stepper.active ? left.y + left.height + Theme.gap : left.y
        width: root.width - x - root.edge
        height: root.height - y - root.edge
        visible: !root.narrow || !root.leftOnly || stepper.active

        WritePane {
            id: writePane

            anchors.fill: parent
            visible: root.mode !== "class" && !stepper.active
            bench: bench
            narrow: root.narrow
            onTestRequested: all => root.test(all)
            onStepRequested: bench.stepThrough(stepper)
            onTaskChosen: root.choose(root.narrow ? "code" : "write")
        }

        ClassPane {
            anchors.fill: parent
            visible: root.mode === "class" && !stepper.active
            marks: marks
            narrow: root.narrow
        }

        StepPanel {
            id: stepPanel

            anchors.fill: parent
            visible: stepper.active
            stepper: stepper
        }
    }

    Shortcut {
        enabled: root.visible && root.mode !== "class"
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        onActivated: root.test(false)
    }

    Shortcut {
        enabled: root.visible && root.mode !== "class"
        sequences: ["Ctrl+Shift+Return", "Ctrl+Shift+Enter"]
        onActivated: root.test(true)
    }
}
