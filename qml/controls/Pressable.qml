import QtQuick
import QtQuick.Templates as T

// What every button does, with no look: the mouse, Space, Return and a screen reader's Press all give `clicked`.
T.AbstractButton {
    id: root

    // Said by a screen reader after the name.
    property string remark

    function activate() {
        if (root.enabled)
            root.clicked();
    }

    // A clicked button must not take the arrow keys away from the board.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    // Qt 6.4 does not tell a screen reader that an item is disabled.
    Accessible.description: (enabled ? "" : qsTr("Unavailable.") + " ") + remark
    Accessible.onPressAction: activate()
    Accessible.onToggleAction: activate()
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) activate(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) activate(); }
}
