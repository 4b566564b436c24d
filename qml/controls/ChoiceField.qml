import QtQuick
import Atelier

// A Choice under its label.
Column {
    id: root

    property alias label: choice.label
    property alias options: choice.options
    property alias value: choice.value

    signal chosen(var value)

    spacing: Theme.tight

    Caption {
        text: root.label
        Accessible.ignored: true
    }

    Choice {
        id: choice

        fullWidth: root.width
        dense: root.width < Theme.px(360)
        height: Theme.control
        label: ""
        options: []
        value: null
        onChosen: value => root.chosen(value)
    }
}
