pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Tiles and explanations on the left, code on the right. A narrow window shows one side at a time.
FocusScope {
    id: root

    // In a wide window, the task and the code are one tab.
    enum Tab { Task, Game, Class, Code }

    readonly property Workbench bench: App.workbench
    readonly property ClassMarks marks: App.classMarks
    readonly property bool stepping: bench.stepper.active
    property int tab: WorkshopPage.Task
    readonly property bool writing: tab === WorkshopPage.Task || tab === WorkshopPage.Code
    readonly property bool filled: tab === WorkshopPage.Game && playPane.fillsWindow && !stepping
    readonly property bool narrow: width < Theme.px(720)
    readonly property int edge: narrow ? Theme.px(12) : width < Theme.px(1100) ? Theme.pad : Theme.margin
    readonly property int leftWidth: narrow || filled ? width - 2 * edge : Math.min(Theme.px(460), Math.round(width * 0.37))
    readonly property bool leftOnly: tab === WorkshopPage.Class ? marks.review.row >= 0 : tab !== WorkshopPage.Code
    readonly property bool windowActive: Window.active

    signal quitRequested

    function mayQuit(): bool {
        return quitGuard.mayQuit();
    }

    function openTask(name: string) {
        root.bench.openTask(name);
        root.choose(WorkshopPage.Task);
    }

    function openAssignment(path: string) {
        if (App.assignment.open(path))
            root.choose(WorkshopPage.Task);
    }

    function markClass(path: string) {
        root.choose(WorkshopPage.Class);
        root.marks.mark(path, false);
    }

    function choose(tab: int) {
        root.bench.stepper.close();
        root.tab = tab;
        if (tab !== WorkshopPage.Game)
            root.bench.game.stop();
        else if (root.bench.game.status === "" && !root.bench.game.page.isWritten)
            root.bench.game.restart();
        root.restoreFocus();
    }

    function showCode() {
        root.choose(root.narrow ? WorkshopPage.Code : WorkshopPage.Task);
    }

    function restoreFocus() {
        if (root.stepping)
            stepPanel.forceActiveFocus();
        else if (root.tab === WorkshopPage.Game)
            playPane.takeKeys();
        else if (root.writing && writePane.visible)
            writePane.takeKeys();
        else
            left.forceActiveFocus();
    }

    function test(all: bool) {
        root.showCode();
        root.bench.test(all);
    }

    focus: true
    onVisibleChanged: {
        if (!visible) {
            bench.game.stop();
            bench.expressions.stop();
        }
    }
    onWindowActiveChanged: if (windowActive) bench.file.refresh()
    Component.onCompleted: {
        bench.stepper.loaded.connect(() => Qt.callLater(restoreFocus));
        Qt.callLater(restoreFocus);
    }

    Binding {
        target: root.bench.game.page
        property: "use"
        value: !root.visible || root.tab === WorkshopPage.Class ? PupilPage.Closed : root.writing ? root.bench.pageUse
            : root.bench.game.page.isWritten ? PupilPage.Game : PupilPage.Closed
    }

    QuitGuard {
        id: quitGuard

        file: root.bench.file
        onReleased: root.quitRequested()
    }

    Choice {
        id: tabs

        x: root.edge
        y: Theme.tight
        fullWidth: root.filled && !root.narrow ? Math.min(root.leftWidth, Theme.px(460)) : root.leftWidth
        dense: true
        label: qsTr("Workshop activity")
        role: Accessible.PageTab
        value: root.writing && !root.narrow ? WorkshopPage.Task : root.tab
        options: root.narrow
            ? [{ "value": WorkshopPage.Task, "text": qsTr("Task") }, { "value": WorkshopPage.Code, "text": qsTr("Code") },
               { "value": WorkshopPage.Game, "text": qsTr("My game") }, { "value": WorkshopPage.Class, "text": qsTr("Class") }]
            : [{ "value": WorkshopPage.Task, "text": qsTr("Write") }, { "value": WorkshopPage.Game, "text": qsTr("Play with my code") },
               { "value": WorkshopPage.Class, "text": qsTr("Class") }]
        onChosen: value => root.choose(value)
    }

    Item {
        id: left

        x: root.edge
        y: tabs.y + tabs.height + Theme.gap
        width: root.leftWidth
        height: root.narrow && root.stepping ? Math.round(root.height * 0.24) : root.height - y - root.edge
        visible: !root.narrow || root.leftOnly || root.stepping

        TaskPane {
            anchors.fill: parent
            visible: root.writing && !root.stepping
            bench: root.bench
            showsTasks: root.narrow
        }

        PupilGamePane {
            id: playPane

            anchors.fill: parent
            visible: root.tab === WorkshopPage.Game && !root.stepping
            game: root.bench.game
            canFillWindow: !root.narrow
        }

        ClassDetail {
            anchors.fill: parent
            visible: root.tab === WorkshopPage.Class && !root.stepping
            marks: root.marks
            narrow: root.narrow
        }

        StepStage {
            id: stage

            anchors.fill: parent
            visible: root.stepping
            stepper: root.bench.stepper
        }
    }

    Item {
        x: root.narrow ? root.edge : left.x + left.width + root.edge
        y: !root.narrow ? tabs.y : root.stepping ? left.y + left.height + Theme.gap : left.y
        width: root.width - x - root.edge
        height: root.height - y - root.edge
        visible: !root.filled && (!root.narrow || !root.leftOnly || root.stepping)

        WritePane {
            id: writePane

            anchors.fill: parent
            visible: root.tab !== WorkshopPage.Class && !root.stepping
            bench: root.bench
            narrow: root.narrow
            onTestRequested: all => root.test(all)
            onTaskChosen: root.showCode()
        }

        ClassPane {
            anchors.fill: parent
            visible: root.tab === WorkshopPage.Class && !root.stepping
            marks: root.marks
            narrow: root.narrow
        }

        StepPanel {
            id: stepPanel

            listsVariables: stage.low
            anchors.fill: parent
            visible: root.stepping
            stepper: root.bench.stepper
        }
    }

    Shortcut {
        enabled: root.visible && root.tab !== WorkshopPage.Class
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        onActivated: root.test(false)
    }

    Shortcut {
        enabled: root.visible && root.tab !== WorkshopPage.Class
        sequences: ["Ctrl+Shift+Return", "Ctrl+Shift+Enter"]
        onActivated: root.test(true)
    }
}
