import QtQuick
import Atelier

// A control under its label, which the control itself gives to a screen reader.
Column {
    id: root

    property alias label: caption.text
    property bool wrong: false

    spacing: Theme.tight

    Caption {
        id: caption

        color: root.wrong ? Theme.bad : Theme.muted
        Accessible.ignored: true
    }
}
