import QtQuick
import Atelier

// A fixed cell of the GridView. Its tile is drawn on the way from wherever it came.
Item {
    id: root

    required property int index
    required property real value
    required property int source
    required property int secondSource
    required property real slidingValue
    required property bool spawned
    required property real vanished

    required property int size
    required property int pitch
    required property int tileSize
    // The board's clock, in its two phases.
    required property real slide
    required property real pop

    readonly property int row: Math.floor(index / size)
    readonly property int column: index % size
    readonly property bool merging: secondSource >= 0
    // Translated once, and not at each change of value.
    readonly property string place: qsTr("Row %1, column %2: %3").arg(row + 1).arg(column + 1)
    readonly property string emptiness: qsTr("empty")

    function offsetX(from: int): real {
        return from < 0 ? 0 : Math.round((from % root.size - root.column) * root.pitch * (1 - root.slide));
    }

    function offsetY(from: int): real {
        return from < 0 ? 0 : Math.round((Math.floor(from / root.size) - root.row) * root.pitch * (1 - root.slide));
    }

    width: tileSize
    height: tileSize
    z: vanished > 0 ? -1 : 0
    Accessible.role: Accessible.Cell
    Accessible.name: place.arg(value === 0 ? emptiness : value.toString())

    // The second tile of a merge; or the new tile, shrinking away as its move is taken back.
    Tile {
        x: root.offsetX(root.secondSource)
        y: root.offsetY(root.secondSource)
        width: root.tileSize
        visible: (root.merging || root.vanished > 0) && root.slide < 1
        value: root.merging ? root.slidingValue : root.vanished
        scale: root.vanished > 0 && !root.merging ? 1 - root.slide : 1
    }

    Tile {
        x: root.offsetX(root.source)
        y: root.offsetY(root.source)
        width: root.tileSize
        visible: root.value > 0 && scale > 0
        value: root.merging && root.slide < 1 ? root.slidingValue : root.value
        scale: root.spawned ? Theme.smooth(root.pop) : root.merging && root.pop < 1 ? 1 + 0.14 * Math.sin(Math.PI * root.pop) : 1
    }
}
