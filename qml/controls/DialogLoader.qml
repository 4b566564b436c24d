import QtQuick

// Makes the Sheet in `source` when it is asked for, and lets it go once it has closed.
Loader {
    id: root

    // Untyped, since naming Sheet here would load Qt Quick Templates at start-up.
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
    // A page that is thrown away closes its dialog after the loader has gone.
    onLoaded: dialog.closed.connect(() => root && Qt.callLater(root.release))
}
