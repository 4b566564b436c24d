import Atelier

TeachingPanel {
    stepper: App.play.stepper
}
