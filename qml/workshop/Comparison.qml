import QtQuick
import Atelier

// An input beside what was expected and, after a failure, what was got.
Grid {
    id: root

    required property verdictView outcome
    readonly property real span: Math.floor((width - (columns - 1) * columnSpacing) / columns)

    columns: got.visible && !outcome.onRow ? 3 : 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.tight
    visible: outcome.hasCall

    ValueTiles {
        value: root.outcome.given
        span: root.span
    }

    ValueTiles {
        value: root.outcome.expected
        span: root.span
    }

    // Puts the row that was got under the one expected.
    Item {
        width: 1
        height: 1
        visible: got.visible && root.outcome.onRow
    }

    ValueTiles {
        id: got

        value: root.outcome.got
        span: root.span
    }
}
