import QtQuick

// Makes the Sheet in `source` when it is asked for, and lets it go once it has closed.
Loader {
    id: root

    readonly property var dialog: item

    function open() {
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
    }

    active: false

    Connections {
        function onClosed() {
            Qt.callLater(root.release);
        }

        target: root.item
    }
}
