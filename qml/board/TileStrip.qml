pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A row, or a small grid, that does not move.
Rectangle {
    id: root

    // Row after row.
    required property var values
    property int columns: values.length
    property int tileSize: Theme.px(36)
    property string label
    readonly property int gap: Math.max(2, Math.round(tileSize / 11))

    implicitWidth: Math.max(1, columns) * (tileSize + gap) + gap
    implicitHeight: Math.ceil(values.length / Math.max(1, columns)) * (tileSize + gap) + gap
    radius: gap + Math.max(3, Math.round(tileSize * 0.09))
    color: Theme.dark ? Theme.cell : Theme.board
    Accessible.role: Accessible.StaticText
    Accessible.name: (label + " " + Array.from(values).join(", ")).trim()

    Repeater {
        model: root.values.length

        Tile {
            required property int index

            x: root.gap + index % Math.max(1, root.columns) * (root.tileSize + root.gap)
            y: root.gap + Math.floor(index / Math.max(1, root.columns)) * (root.tileSize + root.gap)
            width: root.tileSize
            height: width
            value: root.values[index] ?? 0
            showsZero: true
        }
    }
}
