pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Back and on through the scenes, and the way to the workshop.
Item {
    id: root

    readonly property string task: App.lesson.scene.task

    signal nextRequested
    signal taskRequested(string name)

    height: Theme.control

    ActionButton {
        id: back

        text: qsTr("Back")
        iconName: "left"
        iconOnly: true
        enabled: App.lesson.chapter > 0 || App.lesson.sceneIndex > 0
        onClicked: App.lesson.previous()
    }

    Row {
        x: back.width + Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.tight
        visible: x + width < buttons.x
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Part %1 of %2").arg(App.lesson.sceneIndex + 1).arg(App.lesson.sceneCount)

        Repeater {
            model: App.lesson.sceneCount

            Rectangle {
                required property int index

                width: Theme.px(index === App.lesson.sceneIndex ? 16 : 7)
                height: Theme.px(7)
                radius: height / 2
                color: index <= App.lesson.sceneIndex ? Theme.accent : Theme.line
            }
        }
    }

    Row {
        id: buttons

        anchors.right: parent.right
        spacing: Theme.gap

        ActionButton {
            visible: root.task !== ""
            text: qsTr("Write it")
            iconName: "code"
            tip: qsTr("Write %1 in the workshop").arg(root.task)
            remark: tip
            onClicked: root.taskRequested(root.task)
        }

        ActionButton {
            primary: true
            text: App.lesson.sceneIndex + 1 < App.lesson.sceneCount ? qsTr("Continue")
                : App.lesson.chapter + 1 < App.lesson.chapters.length ? qsTr("Next chapter") : qsTr("Finish")
            onClicked: root.nextRequested()
        }
    }
}
