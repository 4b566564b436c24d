pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Every step of the move; a click goes to it.
ScrollList {
    id: root

    required property Stepper stepper
    readonly property var steps: stepper.steps
    readonly property int step: stepper.step

    function follow() {
        root.positionViewAtIndex(Math.min(root.count - 1, root.step), ListView.Contain);
        root.positionViewAtIndex(Math.max(0, root.step - 1), ListView.Contain);
    }

    model: CountModel { count: root.steps.length }
    // Room for every line of the longest move, so that a jump makes none. It comes after the first lines, and the list
    // then makes the hidden ones in its spare time.
    cacheBuffer: count > 0 ? Theme.px(2000) : 0
    onStepChanged: follow()
    onStepsChanged: Qt.callLater(follow)
    onHeightChanged: Qt.callLater(follow)

    Caption {
        parent: root
        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        visible: root.count === 0
        text: qsTr("The steps of your move will be listed here.")
    }

    delegate: ListButton {
        required property int index
        readonly property var entry: root.steps[index] ?? { "kind": "", "title": "" }

        width: root.width - Theme.px(10)
        text: entry.title
        note: index + 1
        iconName: entry.kind
        iconColor: Theme.stepColor(entry.kind)
        current: index + 1 === root.step
        faint: index + 1 > root.step
        onActiveFocusChanged: if (activeFocus) root.positionViewAtIndex(index, ListView.Contain)
        onClicked: root.stepper.goToStep(index + 1)
    }
}
