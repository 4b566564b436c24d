pragma ComponentBehavior: Bound
import QtQuick
import Atelier

Flow {
    id: root

    // Each with `name` and `value`, as text.
    required property var variables

    spacing: Theme.tight

    Repeater {
        model: CountModel { count: root.variables.length }

        Rectangle {
            id: chip

            required property int index
            readonly property var variable: root.variables[index] ?? { "name": "", "value": "" }

            width: words.width + Theme.px(12)
            height: words.height + Theme.px(6)
            radius: Theme.px(6)
            color: Theme.sunken

            Label {
                id: words

                anchors.centerIn: parent
                width: Math.min(implicitWidth, root.width - Theme.px(12))
                text: chip.variable.name + " = " + chip.variable.value
                font.family: Theme.mono
                font.pixelSize: Theme.small
            }
        }
    }
}
