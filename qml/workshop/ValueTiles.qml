pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A value of the pupil's under its label: as tiles where it can be, or else as plain text.
Column {
    id: root

    required property valueView value
    property color markColor: Theme.bad
    // The width of four tiles.
    required property real span

    spacing: Theme.px(2)
    visible: value.text !== ""

    Caption {
        width: root.span
        text: root.value.label
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    TileStrip {
        id: strip

        visible: root.value.columns > 0
        label: root.value.label
        values: root.value.cells
        columns: root.value.columns
        tileSize: Math.max(1, Math.min(root.span / (1.12 * Math.max(4, columns)), (root.span - 2) / Math.max(4, columns) - 2))

        Repeater {
            model: Array.from(root.value.marked)

            Rectangle {
                required property int modelData

                z: 1
                x: modelData % Math.max(1, strip.columns) * (strip.tileSize + strip.gap)
                y: Math.floor(modelData / Math.max(1, strip.columns)) * (strip.tileSize + strip.gap)
                width: strip.tileSize + 2 * strip.gap
                height: width
                radius: strip.radius
                color: "transparent"
                border.color: root.markColor
                border.width: Math.max(2, Math.min(Theme.stroke, strip.gap))
            }
        }
    }

    Card {
        width: root.span
        height: words.height + 2 * Theme.gap
        visible: root.value.columns === 0

        Label {
            id: words

            x: Theme.gap
            y: Theme.gap
            width: parent.width - 2 * x
            text: root.value.text.replace(/\], \[/g, "],\n [")
            font.family: Theme.mono
            font.pixelSize: text.length > 9 ? Theme.px(11) : Theme.large
            Accessible.name: root.value.label + " " + root.value.text
        }
    }
}
