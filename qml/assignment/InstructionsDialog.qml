pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The open assignment's whole instructions, and its tasks with their points.
Sheet {
    id: root

    title: App.assignment.title
    wantedWidth: Theme.px(560)
    action: qsTr("Close")
    cancellable: false
    onActed: close()

    Label {
        visible: text !== ""
        text: App.assignment.instructions
    }

    Column {
        id: list

        Repeater {
            model: App.workbench.tasks.length

            ListButton {
                required property int index
                readonly property markView task: App.workbench.tasks[index]

                width: list.width
                text: task.title
                note: task.points
                iconName: task.kind === Mark.Pass ? "check" : task.kind === Mark.Fail ? "close" : "code"
                iconColor: task.kind === Mark.Pass ? Theme.good : task.kind === Mark.Fail ? Theme.bad : Theme.muted
                onClicked: {
                    App.workbench.taskIndex = index;
                    root.close();
                }
            }
        }
    }
}
