import QtQuick
import Atelier

// A seed to read, type or draw afresh.
Field {
    id: root

    readonly property bool valid: /^\s*\d{1,10}\s*$/.test(box.text) && Number(box.text) <= 4294967295
    readonly property real seed: valid ? Number(box.text) : 0
    property string note

    signal accepted

    label: qsTr("Seed")

    Row {
        spacing: Theme.gap

        TextBox {
            id: box

            width: root.width - draw.width - Theme.gap
            label: root.label
            text: App.play.freshSeed()
            wrong: !root.valid
            maximumLength: 20
            onActiveFocusChanged: if (activeFocus) selectAll()
            onAccepted: root.accepted()
        }

        ActionButton {
            id: draw

            text: qsTr("Draw another seed")
            iconName: "dice"
            iconOnly: true
            onClicked: box.text = App.play.freshSeed()
        }
    }

    Caption {
        width: root.width
        text: root.valid ? root.note : qsTr("A seed is a whole number from 0 to 4294967295.")
        color: root.valid ? Theme.muted : Theme.bad
    }
}
