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
    // A long heading may wrap, but no other line does.
    readonly property int longest: plainLines.slice(1).reduce((most, text) => Math.max(most, text.length), 1)
    readonly property int gutter: Theme.px(32)
    readonly property int fontSize: Math.max(Theme.px(10), Math.min(Theme.px(20), (width - gutter - 3 * Theme.gap) / longest / 0.61))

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

                width: column.width
                height: words.height + Math.round(root.fontSize * 0.5)
                enabled: root.pickable
                text: qsTr("Line %1: %2").arg(index + 1).arg((root.plainLines[index] ?? "").trim())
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
                    width: root.gutter - Theme.px(12)
                    anchors.verticalCenter: parent.verticalCenter
                    horizontalAlignment: Text.AlignRight
                    text: line.index + 1
                    Accessible.ignored: true
                }

                Text {
                    id: words

                    x: root.gutter
                    width: line.width - x
                    anchors.verticalCenter: parent.verticalCenter
                    text: (root.styledLines[line.index] ?? "").replace(line.index === 0 ? /&nbsp;/g : /^$/, " ")
                    textFormat: Text.StyledText
                    wrapMode: Text.Wrap
                    color: Theme.ink
                    font.family: Theme.mono
                    font.pixelSize: root.fontSize
                }
            }
        }
    }
}
