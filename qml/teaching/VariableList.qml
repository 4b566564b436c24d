pragma ComponentBehavior: Bound
import QtQuick
import Atelier

Flow {
    id: root

    // Such as "n = 2".
    required property list<string> variables

    spacing: Theme.tight

    Repeater {
        model: CountModel { count: root.variables.length }

        Rectangle {
            id: chip

            required property int index

            width: words.width + Theme.px(12)
            height: words.height + Theme.px(6)
            radius: Theme.px(6)
            color: Theme.sunken

            Label {
                id: words

                anchors.centerIn: parent
                width: Math.min(implicitWidth, root.width - Theme.px(12))
                text: root.variables[chip.index] ?? ""
                font.family: Theme.mono
                font.pixelSize: App.projector ? Theme.code : Theme.small
            }
        }
    }
}
