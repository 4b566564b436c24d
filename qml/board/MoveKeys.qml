import QtQuick

// Turns keys into directions. Name it in `Keys.forwardTo`.
Item {
    id: root

    // Arrows, WASD, ZQSD and HJKL. A key's code is the same with Caps Lock or Shift.
    readonly property var keysByDirection: [
        [Qt.Key_Left, Qt.Key_A, Qt.Key_Q, Qt.Key_H],
        [Qt.Key_Down, Qt.Key_S, Qt.Key_J],
        [Qt.Key_Right, Qt.Key_D, Qt.Key_L],
        [Qt.Key_Up, Qt.Key_W, Qt.Key_Z, Qt.Key_K]
    ]

    signal moveRequested(int direction)

    Keys.onPressed: event => {
        const direction = root.keysByDirection.findIndex(keys => keys.includes(event.key));
        event.accepted = direction >= 0 && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier));
        if (event.accepted)
            root.moveRequested(direction);
    }
}
