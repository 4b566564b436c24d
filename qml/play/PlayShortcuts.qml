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

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+N"
        onActivated: root.restartRequested()
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+Z"
        onActivated: App.play.undo()
    }

    Shortcut {
        enabled: root.visible
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: App.play.redo()
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+T"
        autoRepeat: false
        onActivated: App.settings.teaching = !App.settings.teaching
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+H"
        onActivated: App.adviser.whyOff === "" ? App.adviser.hint() : App.notices.warn(App.adviser.whyOff)
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+E"
        onActivated: root.editRequested()
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+C"
        onActivated: root.copyRequested()
    }

    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+V"
        onActivated: root.pasteRequested()
    }

    Shortcut {
        enabled: root.visible
        sequence: "PgDown"
        onActivated: root.advanceRequested()
    }

    Shortcut {
        enabled: root.visible
        sequence: "PgUp"
        onActivated: App.play.stepper.previous()
    }
}
