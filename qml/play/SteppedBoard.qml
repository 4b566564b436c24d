import QtQuick
import Atelier

TeachingBoard {
    stepper: App.play.stepper
    focus: true
    activeFocusOnTab: true
}
