import QtQuick
import Atelier

SplitPage {
    id: root

    readonly property Play play: App.play
    readonly property bool teaching: App.settings.teaching
    readonly property bool asking: restart.active || verdict.active
    readonly property real dialogHeight: (restart.dialog ?? verdict.dialog)?.height ?? 0
    // Buttons with their words, where neither a panel nor a narrow window needs the room.
    readonly property bool roomy: !narrow && !teaching
    // The buttons line up with the board, if it is tall enough for them.
    readonly property rect column: roomy && stageSide >= Theme.px(500) ? Qt.rect(side.x, stage.y, side.width, stageSide) : side

    function placeDialog(dialog: var) {
        dialog.over = Qt.binding(() => root.narrow ? Qt.rect(0, root.height - dialog.height - Theme.gap, root.width, dialog.height)
                                                   : root.side);
    }

    function followVerdict() {
        if (root.play.verdict !== "" && root.visible)
            verdict.open();
        else
            verdict.close();
    }

    function paste() {
        const problem = root.play.openBoard(App.clipboardText());
        if (problem === "")
            App.notices.inform(qsTr("Board pasted. Your own game is kept."));
        else
            App.notices.warn(qsTr("The clipboard holds no board to play. %1").arg(problem));
    }

    function copy() {
        App.copyText(root.play.boardText());
        App.notices.inform(qsTr("Board copied as text."));
    }

    function advance() {
        if (App.projector)
            App.settings.teaching = true;
        if (App.projector && root.play.stepper.atEnd)
            root.play.moveAnywhere();
        else
            root.play.stepper.next();
    }

    sideMinimum: Theme.px(teaching ? 410 : 320)
    sideMaximum: Theme.px(teaching ? 600 : narrow ? 380 : 330)
    roomAbove: toolbar.visible ? toolbar.height + Theme.gap : 0
    roomBelow: asking ? dialogHeight - Theme.tight : teaching ? height * 0.42 : footer.height + coach.room
    noticeBottom: footer.y - Theme.tight
    Keys.forwardTo: [keys]
    onVisibleChanged: {
        App.adviser.autoplaying = false;
        followVerdict();
    }
    // Dialogs need the window, which is not there yet.
    Component.onCompleted: Qt.callLater(followVerdict)

    Connections {
        function onVerdictChanged() {
            root.followVerdict();
        }

        target: root.play
    }

    MoveKeys {
        id: keys

        onMoveRequested: direction => root.play.move(direction)
    }

    Loader {
        id: board

        x: root.stage.x
        y: root.stage.y
        width: root.stage.width
        height: root.stage.height
        focus: true
        source: root.teaching ? "SteppedBoard.qml" : "GameBoard.qml"
    }

    PlayToolbar {
        id: toolbar

        x: root.side.x
        y: root.narrow ? Theme.tight : root.column.y
        width: root.side.width
        // In a small window the board goes before the scores.
        visible: !root.narrow || root.height - root.dialogHeight > Theme.px(220)
        roomy: root.roomy
        brief: root.column.height < Theme.px(500)
        showsButtons: !root.asking
        onRestartRequested: restart.open()
    }

    Loader {
        id: coach

        readonly property real room: active ? height + Theme.gap : 0

        x: root.side.x
        y: root.narrow ? root.side.y : toolbar.y + toolbar.height + Theme.gap
        width: root.side.width
        active: App.adviser.direction !== Direction.None || App.adviser.autoplaying
        source: "CoachCard.qml"
    }

    Loader {
        id: panelLoader

        x: root.side.x
        y: coach.y + coach.room
        width: root.side.width
        height: footer.y - y - Theme.tight
        active: root.teaching
        enabled: !root.asking
        visible: enabled || !root.narrow
        source: "PlayPanel.qml"
    }

    Connections {
        function onFocusReleased() {
            board.forceActiveFocus();
        }

        target: panelLoader.item
    }

    PlayFooter {
        id: footer

        x: root.side.x
        y: root.column.y + root.column.height - height
        width: root.side.width
        roomy: root.roomy && !coach.active
        visible: !root.asking && y >= coach.y + coach.room - Theme.gap
        onEarlierRequested: earlier.open()
        onEditRequested: editor.open()
        onCopyRequested: root.copy()
        onPasteRequested: root.paste()
    }

    DialogLoader {
        id: restart

        source: "RestartDialog.qml"
        onLoaded: root.placeDialog(dialog)
    }

    DialogLoader {
        id: verdict

        source: "VerdictDialog.qml"
        onLoaded: {
            root.placeDialog(dialog);
            dialog.newGameRequested.connect(restart.open);
        }
    }

    DialogLoader {
        id: editor

        source: "BoardEditor.qml"
    }

    DialogLoader {
        id: earlier

        source: "EarlierGamesDialog.qml"
    }

    PlayShortcuts {
        onRestartRequested: restart.open()
        onEditRequested: editor.open()
        onCopyRequested: root.copy()
        onPasteRequested: root.paste()
        onAdvanceRequested: root.advance()
    }

    onAskingChanged: {
        App.adviser.autoplaying = false;
        if (!asking && visible)
            board.forceActiveFocus();
    }
}
