import QtQuick
import Atelier

// Turns keys into directions. Name it in `Keys.forwardTo`.
Item {
    id: root

    signal moveRequested(int direction)

    Keys.onPressed: event => {
        const direction = Keyboard.direction(event.key, event.modifiers, event.nativeScanCode);
        event.accepted = direction !== Direction.None;
        if (event.accepted)
            root.moveRequested(direction);
    }
}
