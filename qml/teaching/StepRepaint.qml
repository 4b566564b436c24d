import QtQuick
import Atelier

// Goes over the many small things that one step changes, so that they are repainted as one.
RepaintArea {
    id: root

    required property MoveStepper stepper

    Connections {
        function onMoved() {
            root.update();
        }

        target: root.stepper
    }
}
