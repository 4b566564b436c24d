import QtQuick
import Atelier

// A verdict or a remark. The icon says what the colour says.
Item {
    id: root

    property string text
    // "good", "bad" or "plain".
    property string tone: "plain"
    readonly property color ink: tone === "good" ? Theme.good : tone === "bad" ? Theme.bad : Theme.muted

    implicitHeight: words.implicitHeight
    visible: text !== ""

    Icon {
        id: sign

        width: Theme.iconSize
        height: width
        name: root.tone === "good" ? "check" : root.tone === "bad" ? "warning" : "info"
        color: root.ink
    }

    Label {
        id: words

        x: sign.width + Theme.gap
        width: root.width - x
        text: root.text
        color: root.ink
    }
}
