pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// What the Play page's buttons and keys do. The keys work only while it is the page in view.
Item {
    id: root

    signal restartRequested
    signal editRequested
    signal gamesRequested
    signal reviewRequested

    component Key: WindowShortcut {
        live: root.visible
    }

    function paste() {
        const problem = App.play.openBoard(App.clipboardText());
        if (problem === "")
            App.notices.inform(qsTr("Board pasted. Your own game is kept."));
        else
            App.notices.warn(qsTr("The clipboard holds no board to play. %1").arg(problem));
    }

    function copy() {
        App.copyText(App.play.boardText());
        App.notices.inform(qsTr("Board copied as text."));
    }

    function advance() {
        if (App.projector)
            App.settings.teaching = true;
        if (App.projector && App.play.stepper.atEnd)
            App.play.moveAnywhere();
        else
            App.play.stepper.next();
    }

    Key {
        sequence: "Ctrl+N"
        onActivated: root.restartRequested()
    }

    Key {
        sequence: "Ctrl+Z"
        onActivated: App.play.undo()
    }

    Key {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: App.play.redo()
    }

    Key {
        sequence: "Ctrl+T"
        autoRepeat: false
        onActivated: App.settings.teaching = !App.settings.teaching
    }

    Key {
        sequence: "Ctrl+H"
        onActivated: App.coach.hint()
    }

    Key {
        sequence: "Ctrl+G"
        onActivated: root.gamesRequested()
    }

    Key {
        sequence: "Ctrl+R"
        onActivated: root.reviewRequested()
    }

    Key {
        sequence: "Ctrl+B"
        autoRepeat: false
        onActivated: App.games.bookmarkCurrent()
    }

    Key {
        sequence: "Ctrl+E"
        onActivated: root.editRequested()
    }

    Key {
        sequence: "Ctrl+C"
        onActivated: root.copy()
    }

    Key {
        sequence: "Ctrl+V"
        onActivated: root.paste()
    }

    Key {
        sequence: "PgDown"
        onActivated: root.advance()
    }

    Key {
        sequence: "PgUp"
        onActivated: App.play.stepper.previous()
    }
}
