import QtQuick
import Atelier

// A row, or a small grid, that does not move.
Rectangle {
    id: root

    // Row after row.
    required property var values
    property int columns: cells.length
    property int tileSize: Theme.px(36)
    property string label
    // Read once: Qt asks a model for the whole list again at each index.
    readonly property var cells: Array.from(values)
    readonly property int gap: Math.max(2, Math.round(tileSize / 11))

    implicitWidth: Math.max(1, columns) * (tileSize + gap) + gap
    implicitHeight: Math.ceil(cells.length / Math.max(1, columns)) * (tileSize + gap) + gap
    radius: gap + Math.max(3, Math.round(tileSize * 0.09))
    color: Theme.dark ? Theme.cell : Theme.board
    Accessible.role: Accessible.StaticText
    Accessible.name: (label + " " + cells.join(", ")).trim()

    TileSheet {
        anchors.fill: parent
        look: Theme.boardLook
        values: root.cells
        columns: root.columns
        tileSize: root.tileSize
        gap: root.gap
    }
}
