import QtQuick
import Atelier

// The Play page's keys, live only while it is the page in view.
Item {
    id: root

    signal restartRequested
    signal editRequested
    signal copyRequested
    signal pasteRequested
    signal advanceRequested

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+N"
        onActivated: root.restartRequested()
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+Z"
        onActivated: App.play.undo()
    }

    WindowShortcut {
        live: root.visible
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: App.play.redo()
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+T"
        autoRepeat: false
        onActivated: App.settings.teaching = !App.settings.teaching
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+H"
        onActivated: App.adviser.whyOff === "" ? App.adviser.hint() : App.notices.warn(App.adviser.whyOff)
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+E"
        onActivated: root.editRequested()
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+C"
        onActivated: root.copyRequested()
    }

    WindowShortcut {
        live: root.visible
        sequence: "Ctrl+V"
        onActivated: root.pasteRequested()
    }

    WindowShortcut {
        live: root.visible
        sequence: "PgDown"
        onActivated: root.advanceRequested()
    }

    WindowShortcut {
        live: root.visible
        sequence: "PgUp"
        onActivated: App.play.stepper.previous()
    }
}
