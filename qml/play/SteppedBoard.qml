import QtQuick
import Atelier

TeachingBoard {
    stepper: App.play.stepper
    focus: true
    activeFocusOnTab: true
    onSwiped: direction => App.play.move(direction)

    Loader {
        anchors.fill: parent
        active: App.adviser.direction !== Direction.None
        source: "HintArrow.qml"
    }
}
