import Atelier

TeachingPanel {
    stepper: App.games.review.stepper
}
