import QtQuick
import QtQuick.Templates as T
import Atelier

// Scrolls up and down, and keeps the item that has the keyboard in view.
Flickable {
    id: root

    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real) {
        root.contentY = Math.max(0, Math.min(root.contentHeight - root.height, root.contentY + distance));
    }

    function reveal(item: Item) {
        let ancestor = item;
        while (ancestor && ancestor !== root.contentItem)
            ancestor = ancestor.parent;
        if (!ancestor || item.height > root.height)
            return;
        const top = item.mapToItem(root, 0, 0).y - Theme.tight;
        root.scrollBy(top < 0 ? top : Math.max(0, top + item.height + 2 * Theme.tight - root.height));
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    interactive: contentHeight > height
    T.ScrollBar.vertical: ScrollMark {}
    onFocusedChanged: reveal(focused)
}
