pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The tasks, each with the mark of its last test. Where names would not fit, numbers stand for them.
Flow {
    id: root

    required property Workbench bench
    readonly property bool named: width >= Theme.px(560)
    readonly property int count: bench.tasks.length

    signal chosen

    spacing: Theme.tight

    Repeater {
        model: root.count

        ActionButton {
            id: button

            required property int index
            readonly property var task: root.bench.tasks[index]

            width: root.named ? implicitWidth : Math.floor((root.width + root.spacing) / root.count) - root.spacing
            height: Theme.px(root.named ? 28 : 32)
            dense: true
            leftPadding: Theme.px(13)
            text: root.named ? task.title : index + 1
            tip: root.named ? "" : task.title
            selected: task.name === root.bench.task
            Accessible.name: task.passed ? qsTr("%1: passed").arg(task.title) : task.failed ? qsTr("%1: failed").arg(task.title) : task.title
            onClicked: {
                root.bench.task = task.name;
                root.chosen();
            }

            Badge {
                anchors.right: parent.right
                anchors.rightMargin: -Theme.px(4)
                y: -Theme.px(5)
                visible: button.task.passed || button.task.failed
                iconName: button.task.passed ? "check" : "close"
                fontSize: Theme.px(10)
                color: button.task.passed ? Theme.good : Theme.bad
            }
        }
    }
}
