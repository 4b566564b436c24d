import Atelier

ActionButton {
    iconOnly: true
    flat: true
}
