import QtQuick
import QtQuick.Templates as T

// Qt leaves the keyboard nowhere once a dialog has closed, leaves it on a control that has been hidden, and lets a page
// take it from behind a dialog. This hands it back.
Item {
    id: root

    // The page in view.
    required property Item home
    readonly property Item overlay: T.Overlay.overlay
    readonly property Item holder: Window.activeFocusItem
    readonly property bool nowhere: holder !== null && holder === Window.contentItem
    readonly property bool hidden: holder !== null && !holder.visible
    // The last to have had it outside any dialog.
    property Item former: null

    function isInDialog(item: Item): bool {
        return item !== null && (item === root.overlay || root.isInDialog(item.parent));
    }

    function topDialog(): var {
        const isSheet = layer => layer.visible && Array.from(layer.children).some(part => part.objectName === "sheet");
        return Array.from(root.overlay.children).filter(isSheet).pop();
    }

    function recover() {
        if (root.hidden)
            root.holder.focus = false;
        if (root.holder === null || root.isInDialog(root.holder))
            return;
        if (!root.nowhere)
            root.former = root.holder;
        const dialog = root.topDialog();
        if (dialog)
            dialog.forceActiveFocus();
        else if (root.nowhere)
            (root.former?.visible && root.former.enabled ? root.former : root.home).forceActiveFocus();
    }

    onHolderChanged: Qt.callLater(recover)
    onHiddenChanged: Qt.callLater(recover)
}
