import QtQuick
import Atelier

BoardView {
    model: App.play.game
    focus: true
    activeFocusOnTab: true
    // A screen reader speaks the new name of the item that has the keyboard.
    label: App.play.game.announcement || qsTr("Board")
}
