import QtQuick
import QtQuick.Templates as T
import Atelier

// Plain text in the type of code.
T.TextArea {
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    textFormat: TextEdit.PlainText
    font.family: Theme.mono
    font.pixelSize: Theme.code
}
