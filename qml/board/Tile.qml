import QtQuick
import Atelier

// One numbered tile. With the value 0 it is an empty cell.
Rectangle {
    id: root

    required property real value
    // Keeps the number upright while the board turns.
    property real textRotation: 0
    // Where rows stand for lists in code, an empty cell shows its 0.
    property bool showsZero: false
    // Only the number is drawn.
    property bool bare: false
    readonly property color fill: value === 0 ? Theme.sunken : Theme.tileColor(value)
    readonly property string digits: value.toString()
    readonly property real fittingSize: Math.min(0.46, 1.22 / digits.length) * width
    // A number that would be too small to read is written as a power of two.
    readonly property bool asPower: fittingSize < 7.5 && digits.length > 4 && Number.isInteger(Math.log2(value))
    readonly property alias label: number

    radius: Math.max(3, Math.round(width * 0.09))
    color: bare ? "transparent" : fill
    border.color: Theme.contrast ? Theme.line : Qt.lighter(fill, 4)
    border.width: bare ? 0 : Theme.contrast || Theme.dark && fill.hslLightness < 0.2 && value > 0 ? Theme.hairline : 0

    Text {
        id: number

        anchors.centerIn: parent
        rotation: root.textRotation
        text: root.value === 0 && !root.showsZero ? "" : !root.asPower ? root.digits
            : "2" + Array.from(String(Math.log2(root.value)), digit => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit]).join("")
        textFormat: Text.PlainText
        color: root.value === 0 ? Theme.muted : Paints.inkOn(root.fill, Theme.tileInk)
        font.family: Theme.sans
        font.pixelSize: Math.max(1, root.asPower ? root.width * 0.42 : root.fittingSize)
        font.bold: root.value !== 0
    }
}
