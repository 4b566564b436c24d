import QtQuick
import Atelier

// A variable that is no row or grid, large enough to follow. One that has just changed is ringed.
Card {
    id: root

    required property valueView value
    required property real mostWidth
    readonly property bool fresh: Array.from(value.marked).length > 0

    width: Math.min(mostWidth, Math.max(Theme.px(56), name.implicitWidth + 2 * name.x, words.implicitWidth + 2 * name.x))
    height: words.y + words.height + Theme.tight
    border.color: fresh ? Theme.accent : Theme.line
    border.width: fresh ? Theme.px(2) : Theme.hairline
    Accessible.role: Accessible.StaticText
    Accessible.name: value.label + " = " + value.text

    Caption {
        id: name

        x: Theme.px(10)
        y: Theme.tight
        width: root.width - 2 * x
        text: root.value.label
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        font.family: Theme.mono
        Accessible.ignored: true
    }

    Label {
        id: words

        x: name.x
        y: name.y + name.height
        width: name.width
        text: root.value.text
        wrapMode: Text.WrapAnywhere
        maximumLineCount: 3
        elide: Text.ElideRight
        font.family: Theme.mono
        font.pixelSize: text.length > 8 ? Theme.small : Theme.huge
        font.bold: text.length <= 8
        Accessible.ignored: true
    }
}
