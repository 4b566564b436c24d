import QtQuick
import Atelier

// How one task fared, as a button that opens its code.
Pressable {
    id: root

    required property markView mark
    property bool current: false
    readonly property color ink: mark.kind === Mark.Fail ? Theme.bad : mark.kind === Mark.Pass ? Theme.good : Theme.muted

    text: mark.title

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.px(2)
        radius: Theme.px(6)
        color: root.current ? root.ink : root.hovered ? Theme.hover : root.mark.kind === Mark.Fail ? Theme.accentSoft
             : root.mark.kind > Mark.Fail ? Theme.sunken : "transparent"
        border.color: Theme.ink
        border.width: root.activeFocus ? Theme.px(2) : 0
    }

    Icon {
        anchors.centerIn: parent
        width: Theme.px(16)
        visible: root.mark.kind !== Mark.Missing
        name: root.mark.kind === Mark.Fail ? "close" : root.mark.kind === Mark.NotJudged ? "help" : "check"
        color: root.current ? Theme.surface : root.ink
    }

    Rectangle {
        anchors.centerIn: parent
        width: Theme.gap
        height: Theme.hairline
        visible: root.mark.kind === Mark.Missing
        color: root.current ? Theme.surface : root.ink
    }
}
