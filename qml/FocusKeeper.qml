import QtQuick
import QtQuick.Templates as T

// Qt leaves the keyboard nowhere once a dialog has closed, and on a control that has been hidden. This hands it back.
Item {
    id: root

    // The page in view.
    required property Item home
    readonly property Item holder: Window.activeFocusItem
    readonly property bool nowhere: holder !== null && holder === Window.contentItem
    readonly property bool hidden: holder !== null && !holder.visible
    // The last to have had it outside any dialog.
    property Item former: null

    function isInDialog(item: Item): bool {
        return item !== null && (item === root.T.Overlay.overlay || root.isInDialog(item.parent));
    }

    function recover() {
        if (root.hidden)
            root.holder.focus = false;
        if (root.nowhere)
            (root.former?.visible && root.former.enabled ? root.former : root.home).forceActiveFocus();
        else if (root.holder !== null && !root.isInDialog(root.holder))
            root.former = root.holder;
    }

    onHolderChanged: Qt.callLater(recover)
    onHiddenChanged: Qt.callLater(recover)
}
