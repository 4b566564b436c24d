pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Back and on through the scenes, and the way to the workshop.
Item {
    id: root

    required property Lesson lesson
    readonly property string task: lesson.scene.task ?? ""

    signal nextRequested
    signal taskRequested(string name)

    height: Theme.control

    ActionButton {
        id: back

        text: qsTr("Back")
        iconName: "left"
        iconOnly: true
        enabled: root.lesson.chapter > 0 || root.lesson.sceneIndex > 0
        onClicked: root.lesson.previous()
    }

    Row {
        x: back.width + Theme.px(10)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.tight
        visible: x + width < buttons.x
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Part %1 of %2").arg(root.lesson.sceneIndex + 1).arg(root.lesson.sceneCount)

        Repeater {
            model: root.lesson.sceneCount

            Rectangle {
                required property int index

                width: Theme.px(index === root.lesson.sceneIndex ? 16 : 7)
                height: Theme.px(7)
                radius: height / 2
                color: index <= root.lesson.sceneIndex ? Theme.accent : Theme.line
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
            text: root.lesson.sceneIndex + 1 < root.lesson.sceneCount ? qsTr("Continue")
                : root.lesson.chapter + 1 < root.lesson.chapters.length ? qsTr("Next chapter") : qsTr("Finish")
            onClicked: root.nextRequested()
        }
    }
}
