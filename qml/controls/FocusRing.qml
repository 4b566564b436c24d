import QtQuick
import Atelier

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: Theme.radius + Theme.px(2)
    color: "transparent"
    border.color: Theme.ink
    border.width: Theme.px(2)
}
