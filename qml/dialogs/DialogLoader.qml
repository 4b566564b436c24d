import QtQuick

// Makes the Sheet in `source` when it is asked for, and lets it go once it has closed.
Loader {
    id: root

    readonly property var dialog: item
    // Qt leaves the keyboard with nobody once the dialog has gone.
    property Item formerFocus: null

    function open() {
        if (!root.active)
            root.formerFocus = root.Window.activeFocusItem;
        root.active = true;
        root.dialog.parent = root.parent;
        root.dialog.open();
    }

    function close() {
        if (root.dialog)
            root.dialog.close();
    }

    function release() {
        root.active = Boolean(root.dialog) && root.dialog.visible;
        if (!root.active && root.formerFocus?.visible && root.Window.activeFocusItem === root.Window.contentItem)
            root.formerFocus.forceActiveFocus();
    }

    active: false

    Connections {
        function onClosed() {
            Qt.callLater(root.release);
        }

        target: root.item
    }
}
