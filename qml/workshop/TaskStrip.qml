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
            readonly property markView task: root.bench.tasks[Math.min(index, root.bench.tasks.length - 1)]
            readonly property string caption: task.points === "" ? task.title : task.title + " · " + task.points

            width: root.named ? implicitWidth : Math.floor((root.width + root.spacing) / root.count) - root.spacing
            height: Theme.px(root.named ? 28 : 32)
            dense: true
            leftPadding: Theme.px(13)
            text: root.named ? caption : index + 1
            tip: root.named ? "" : caption
            selected: index === root.bench.taskIndex
            Accessible.name: task.kind === Mark.Pass ? qsTr("%1: passed").arg(task.title) : task.kind === Mark.Fail ? qsTr("%1: failed").arg(task.title) : task.title
            remark: task.points
            onClicked: {
                root.bench.taskIndex = index;
                root.chosen();
            }

            Badge {
                anchors.right: parent.right
                anchors.rightMargin: -Theme.px(4)
                y: -Theme.px(5)
                visible: button.task.kind !== Mark.Missing
                iconName: button.task.kind === Mark.Pass ? "check" : "close"
                fontSize: Theme.px(10)
                color: button.task.kind === Mark.Pass ? Theme.good : Theme.bad
            }
        }
    }
}
