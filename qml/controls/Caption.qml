import Atelier

Label {
    color: Theme.muted
    font.pixelSize: Theme.small
}
