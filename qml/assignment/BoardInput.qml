import QtQuick
import Atelier

// A board to type or paste, beside the tiles that it stands for.
Row {
    id: root

    required property string label
    required property string text

    signal edited(string text)

    spacing: Theme.gap

    TextPane {
        id: pane

        width: root.width - tiles.width - root.spacing
        height: tiles.height
        label: root.label
        text: root.text
        wrong: !typing && text.trim() !== "" && tiles.cells.length === 0
        onTextChanged: if (typing) root.edited(text)
    }

    TileStrip {
        id: tiles

        width: implicitWidth
        height: width
        opacity: cells.length > 0 ? 1 : 0.3
        columns: 4
        tileSize: Theme.px(25)
        values: App.assignmentForm.tilesIn(pane.text)
    }
}
