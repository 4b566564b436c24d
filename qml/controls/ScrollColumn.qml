import QtQuick
import Atelier

// Items one under another, in a pane that scrolls.
ScrollPane {
    default property alias items: column.data
    readonly property alias column: column

    contentHeight: column.height + 2 * Theme.tight

    Column {
        id: column

        y: Theme.tight
        width: parent.width - Theme.px(10)
    }
}
