import QtQuick
import Atelier

TeachingBoard {
    stepper: App.games.review.stepper
    focus: true
    activeFocusOnTab: true
}
