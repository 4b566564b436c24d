import QtQuick
import Atelier

// The lesson's text, where `names` between backquotes are set as code.
Label {
    required property string source

    textFormat: Text.RichText
    text: source.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/`([^`]*)`/g,
        `<span style="font-family: '${Theme.mono}'; font-size: ${Math.round(font.pixelSize * 0.93)}px; color: ${Theme.accent}; white-space: nowrap">$1</span>`)
    Accessible.name: source.replace(/`/g, "")
}
