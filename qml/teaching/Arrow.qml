pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Atelier

// A curved arrow with a light halo, so that it reads over any tile. `share` draws only its first part.
Item {
    id: root

    required property point from
    required property point bend
    required property point to
    property real share: 1
    property color color: Theme.accent
    readonly property point control: between(from, bend)
    readonly property point tip: between(control, between(bend, to))
    readonly property real heading: Math.atan2(tip.y - control.y, tip.x - control.x)
    readonly property string path: `M ${from.x} ${from.y} Q ${control.x} ${control.y} ${tip.x} ${tip.y} `
                                   + `M ${barb(0.55)} L ${tip.x} ${tip.y} L ${barb(-0.55)}`

    function between(start: point, end: point): point {
        return Qt.point(start.x + (end.x - start.x) * root.share, start.y + (end.y - start.y) * root.share);
    }

    function barb(angle: real): string {
        const length = Theme.px(13);
        return (root.tip.x - length * Math.cos(root.heading + angle)).toFixed(1) + " "
             + (root.tip.y - length * Math.sin(root.heading + angle)).toFixed(1);
    }

    component Stroke: ShapePath {
        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathSvg {
            path: root.path
        }
    }

    Shape {
        anchors.fill: parent
        antialiasing: true

        Stroke {
            strokeColor: Theme.background
            strokeWidth: Theme.px(8)
        }

        Stroke {
            strokeColor: root.color
            strokeWidth: Theme.px(4)
        }
    }
}
