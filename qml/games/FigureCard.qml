import QtQuick
import Atelier

Card {
    id: root

    required property string label
    required property string figure
    property string note
    property color ink: Theme.ink
    property color noteColor: Theme.helped

    height: column.height + 2 * column.y
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1: %2").arg(label).arg(figure) + (note === "" ? "" : " · " + note)

    Column {
        id: column

        x: Theme.pad
        y: Theme.px(10)

        Caption {
            text: root.label
            Accessible.ignored: true
        }

        Label {
            text: root.figure
            color: root.ink
            font.pixelSize: Theme.huge
            font.bold: true
            Accessible.ignored: true
        }

        Caption {
            visible: text !== ""
            text: root.note
            color: root.noteColor
            font.pixelSize: Theme.px(12)
            Accessible.ignored: true
        }
    }
}
