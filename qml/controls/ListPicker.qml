pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// One of a short list of options, one under the other.
ScrollPane {
    id: root

    // Each with `value` and `text`.
    required property var options
    property var value

    signal chosen(var value)

    contentHeight: column.height

    Column {
        id: column

        Repeater {
            model: root.options

            ListButton {
                required property var modelData

                width: root.width
                text: modelData.text
                current: modelData.value === root.value
                onClicked: root.chosen(modelData.value)
            }
        }
    }
}
