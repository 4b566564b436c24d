import QtQuick

// Qt leaves the keyboard nowhere once a dialog has closed, and on a control that has been hidden. This hands it back.
Item {
    id: root

    // The page in view.
    required property Item home
    readonly property Item holder: Window.activeFocusItem
    readonly property bool nowhere: holder !== null && holder === Window.contentItem
    readonly property bool hidden: holder !== null && !holder.visible

    function recover() {
        if (root.hidden)
            root.holder.focus = false;
        if (root.nowhere)
            root.home.forceActiveFocus();
    }

    onHolderChanged: Qt.callLater(recover)
    onHiddenChanged: Qt.callLater(recover)
}
