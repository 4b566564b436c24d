import Atelier

// How fast the coach plays.
Scrubber {
    to: 4
    value: App.settings.autoplayPace
    onMoved: App.settings.autoplayPace = value
}
