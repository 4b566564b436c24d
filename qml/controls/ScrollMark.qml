import QtQuick
import QtQuick.Templates as T
import Atelier

// A slim scroll bar, shown whenever there is more to see.
T.ScrollBar {
    id: root

    implicitWidth: Theme.px(9)
    implicitHeight: Theme.px(9)
    padding: Theme.px(2)
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true
    Accessible.ignored: true

    contentItem: Rectangle {
        radius: Theme.px(3)
        color: Theme.muted
        opacity: root.hovered || root.pressed || Theme.contrast ? 0.9 : 0.45
    }
}
