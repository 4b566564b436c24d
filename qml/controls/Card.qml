import QtQuick
import Atelier

Rectangle {
    color: Theme.surface
    radius: Theme.radius
    border.color: Theme.line
    border.width: Theme.hairline
}
