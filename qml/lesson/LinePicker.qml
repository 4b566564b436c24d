pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Numbered lines of code, each of which is a button while `pickable`.
Card {
    id: root

    required property string source
    // A CodeLanguage.
    required property int language
    property bool pickable: false
    // From 0, or −1.
    property int marked: -1
    property color markColor
    readonly property var plainLines: source.split("\n")
    readonly property var styledLines: CodeColorizer.lines(source, language, Theme.syntax)
    readonly property int gutter: Theme.px(26)
    readonly property real letterWidth: Theme.code * 0.602

    signal picked(int line)

    function takeFocus() {
        lines.itemAt(0).forceActiveFocus(Qt.TabFocusReason);
    }

    height: column.height + 2 * Theme.gap

    Column {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x

        Repeater {
            id: lines

            model: root.plainLines.length

            Pressable {
                id: line

                required property int index
                readonly property string plain: root.plainLines[index] ?? ""

                width: column.width
                height: words.height + Theme.px(6)
                enabled: root.pickable
                text: qsTr("Line %1: %2").arg(index + 1).arg(plain.trim())
                Accessible.role: root.pickable ? Accessible.Button : Accessible.StaticText
                Accessible.description: ""
                Keys.onUpPressed: lines.itemAt(Math.max(0, index - 1)).forceActiveFocus(Qt.TabFocusReason)
                Keys.onDownPressed: lines.itemAt(Math.min(lines.count - 1, index + 1)).forceActiveFocus(Qt.TabFocusReason)
                onClicked: root.picked(index)

                background: Rectangle {
                    radius: Theme.tight
                    color: root.pickable && (line.hovered || line.activeFocus) ? Theme.sunken : "transparent"
                    border.color: line.index === root.marked ? root.markColor : Theme.ink
                    border.width: line.index === root.marked || root.pickable && line.activeFocus ? Theme.px(2) : 0
                }

                Caption {
                    width: root.gutter - Theme.px(10)
                    anchors.verticalCenter: parent.verticalCenter
                    horizontalAlignment: Text.AlignRight
                    text: line.index + 1
                    Accessible.ignored: true
                }

                Text {
                    id: words

                    // The indentation is a margin, which stays the same however tight the line is.
                    x: root.gutter + Math.max(0, line.plain.search(/\S/)) * root.letterWidth * 0.75
                    width: line.width - x
                    anchors.verticalCenter: parent.verticalCenter
                    text: (root.styledLines[line.index] ?? "").replace(/^(&nbsp;)+/, "")
                    textFormat: Text.StyledText
                    wrapMode: Text.Wrap
                    color: Theme.ink
                    font.family: Theme.mono
                    font.pixelSize: Theme.code
                    // Only a long line is set tighter, since that makes == look like =.
                    font.letterSpacing: Math.max(-0.16 * root.letterWidth, Math.min(0, (width - Theme.gap) / Math.max(1, line.plain.trim().length) - root.letterWidth))
                }
            }
        }
    }
}
