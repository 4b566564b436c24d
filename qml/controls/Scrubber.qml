import QtQuick
import QtQuick.Templates as T
import Atelier

// A slider over whole numbers.
T.Slider {
    id: root

    required property string label

    implicitWidth: Theme.px(60)
    implicitHeight: Theme.smallControl
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.45
    Accessible.name: label
    // A screen reader sets the value without `moved`.
    Accessible.onIncreaseAction: { increase(); moved(); }
    Accessible.onDecreaseAction: { decrease(); moved(); }

    background: Rectangle {
        y: Math.round((root.height - height) / 2)
        width: root.width
        height: Theme.px(6)
        radius: height / 2
        color: Theme.hover

        Rectangle {
            width: root.handle.x + root.handle.width / 2
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: Math.round(root.visualPosition * (root.width - width))
        y: Math.round((root.height - height) / 2)
        width: Theme.px(18)
        height: width
        radius: width / 2
        color: Theme.surface
        border.color: Theme.accent
        border.width: Theme.stroke

        FocusRing {
            visible: root.activeFocus
            radius: width / 2
        }
    }
}
