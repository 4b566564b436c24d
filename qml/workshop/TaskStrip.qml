pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The eight tasks, each with its mark once it passes. Where names would not fit, numbers stand for them.
Item {
    id: root

    required property Workbench bench
    readonly property bool named: width >= Theme.px(560)
    // Where each column starts: the names' columns are as wide as their longest name needs.
    readonly property var edges: named ? [0, 0.21, 0.51, 0.76, 1] : Array.from({ "length": 9 }, (_, rank) => rank / 8)
    readonly property int columns: edges.length - 1

    signal chosen

    implicitHeight: named ? 2 * Theme.px(28) + Theme.tight : Theme.smallControl

    Repeater {
        model: root.bench.tasks.length

        ActionButton {
            id: button

            required property int index
            readonly property var task: root.bench.tasks[index]

            x: Math.round((root.edges[index % root.columns] ?? 0) * (root.width + Theme.tight))
            y: Math.floor(index / root.columns) * (height + Theme.tight)
            width: Math.round((root.edges[index % root.columns + 1] ?? 1) * (root.width + Theme.tight)) - x - Theme.tight
            height: Theme.px(root.named ? 28 : 32)
            dense: true
            text: root.named ? task.name : index + 1
            tip: root.named ? "" : task.name
            selected: task.name === root.bench.task
            Accessible.name: task.passed ? qsTr("%1: passed").arg(task.name) : task.name
            onClicked: {
                root.bench.task = task.name;
                root.chosen();
            }

            Badge {
                anchors.right: parent.right
                anchors.rightMargin: -Theme.px(2)
                y: -Theme.px(3)
                visible: button.task.passed
                iconName: "check"
                fontSize: Theme.px(10)
                color: Theme.good
            }
        }
    }
}
