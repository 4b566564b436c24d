import QtQuick
import Atelier

Label {
    font.pixelSize: Theme.large
    font.bold: true
    Accessible.role: Accessible.Heading
}
