import QtQuick

// What every button does, with no look: the mouse, Space, Return and a screen reader's Press all give `clicked`.
// It is not built on Qt Quick Templates' button: loading that module adds 11% to the instructions of a launch
// (counted by cachegrind, offscreen, until the first screen is idle).
Item {
    id: root

    property string text
    // Said by a screen reader after the name.
    property string remark
    // One item, which is made to fill the button.
    property alias background: backdrop.data
    readonly property bool hovered: pointer.hovered
    readonly property bool down: area.containsPress

    signal clicked

    function activate() {
        if (root.enabled)
            root.clicked();
    }

    // Only Tab gives it the keyboard: a click must not take the arrow keys away from the board.
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    // Qt 6.4 does not tell a screen reader that an item is disabled.
    Accessible.description: (enabled ? "" : qsTr("Unavailable.") + " ") + remark
    Accessible.onPressAction: activate()
    Accessible.onToggleAction: activate()
    Keys.onSpacePressed: event => { if (!event.isAutoRepeat) activate(); }
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) activate(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) activate(); }
    Component.onCompleted: Array.from(backdrop.children).forEach(item => item.anchors.fill = backdrop)

    Item {
        id: backdrop

        anchors.fill: parent
    }

    HoverHandler {
        id: pointer
    }

    MouseArea {
        id: area

        anchors.fill: parent
        onClicked: root.clicked()
    }
}
