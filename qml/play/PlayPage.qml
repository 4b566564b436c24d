import QtQuick
import Atelier

SplitPage {
    id: root

    readonly property Play play: App.play
    readonly property bool teaching: App.settings.teaching
    readonly property bool verdictGiven: play.verdict !== Play.None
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
        if (root.verdictGiven && root.visible)
            verdict.open();
        else
            verdict.close();
    }

    sideMinimum: Theme.px(teaching ? 410 : 320)
    sideMaximum: Theme.px(teaching ? 600 : narrow ? 380 : 330)
    roomAbove: toolbar.visible ? toolbar.height + Theme.gap : 0
    roomBelow: asking ? dialogHeight - Theme.tight : teaching ? height * 0.42 : footer.height + coach.room
    noticeBottom: footer.y - Theme.tight
    Keys.forwardTo: [keys]
    onVisibleChanged: {
        App.coach.autoplaying = false;
        followVerdict();
    }
    // Dialogs need the window, which is not there yet.
    Component.onCompleted: Qt.callLater(followVerdict)
    onVerdictGivenChanged: followVerdict()

    MoveKeys {
        id: keys

        onMoveRequested: direction => root.play.move(direction)
    }

    Loader {
        id: board

        readonly property BoardView view: item as BoardView

        x: root.stage.x
        y: root.stage.y
        width: root.stage.width
        height: root.stage.height
        focus: true
        source: root.teaching ? "SteppedBoard.qml" : "GameBoard.qml"
        onLoaded: view.swiped.connect(keys.moveRequested)
    }

    // The advised direction, over the middle of the board.
    Loader {
        anchors.centerIn: board
        width: board.view?.side ?? 0
        active: App.coach.direction !== Direction.None

        sourceComponent: Item {
            Badge {
                anchors.centerIn: parent
                fontSize: Math.round(parent.width * 0.085)
                iconName: Direction.name(App.coach.direction)
                border.color: Theme.background
                border.width: Theme.stroke
            }
        }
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
        active: App.coach.direction !== Direction.None || App.coach.autoplaying
        source: "CoachCard.qml"
    }

    Loader {
        readonly property var panel: item

        x: root.side.x
        y: coach.y + coach.room
        width: root.side.width
        height: footer.y - y - Theme.tight
        active: root.teaching
        enabled: !root.asking
        visible: enabled || !root.narrow
        source: "PlayPanel.qml"
        onLoaded: panel.focusReleased.connect(() => board.forceActiveFocus())
    }

    PlayFooter {
        id: footer

        x: root.side.x
        y: root.column.y + root.column.height - height
        width: root.side.width
        roomy: root.roomy && !coach.active
        visible: !root.asking && y >= coach.y + coach.room - Theme.gap
        actions: actions
        onEarlierRequested: earlier.open()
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

    PlayActions {
        id: actions

        onRestartRequested: restart.open()
        onEditRequested: editor.open()
    }

    onAskingChanged: {
        App.coach.autoplaying = false;
        if (!asking && visible)
            board.forceActiveFocus();
    }
}
