import QtQuick
import QtQuick.Layouts
import Atelier

// One number of a scale, after its title.
RowLayout {
    id: root

    required property string title
    // For a screen reader.
    property string name: title
    property alias text: box.text

    signal accepted

    spacing: Theme.gap

    Label {
        Layout.fillWidth: true
        text: root.title
        Accessible.ignored: true
    }

    TextBox {
        id: box

        implicitWidth: Theme.px(68)
        implicitHeight: Theme.smallControl
        horizontalAlignment: TextInput.AlignRight
        maximumLength: 7
        label: root.name
        onAccepted: root.accepted()
    }
}
