import QtQuick
import Atelier

BoardView {
    model: App.play.game
    focus: true
    activeFocusOnTab: true
    // A screen reader speaks the new name of the item that has the keyboard.
    label: App.play.game.announcement || qsTr("Board")
    onSwiped: direction => App.play.move(direction)

    Loader {
        anchors.fill: parent
        active: App.adviser.direction !== Direction.None
        source: "HintArrow.qml"
    }
}
