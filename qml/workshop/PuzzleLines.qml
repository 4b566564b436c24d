pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A puzzle's lines under their heading, moved and indented by dragging or with the arrow keys.
Card {
    id: root

    required property LinePuzzle puzzle
    // The height that needs no scrolling.
    required property real room
    property int current: 0
    readonly property var all: Array.from(puzzle.lines)
    readonly property int pitch: Math.max(Theme.px(20), Math.min(Theme.px(38), (room - 2 * Theme.gap) / (all.length + 1)))
    readonly property int gutter: Theme.px(30)
    readonly property int indent: Theme.px(24)

    signal accepted

    component Code: Text {
        required property string source
        required property int language

        verticalAlignment: Text.AlignVCenter
        text: CodeColorizer.lines(source, language, Theme.syntax)[0] ?? ""
        textFormat: Text.StyledText
        color: Theme.ink
        font.family: Theme.mono
        font.pixelSize: Math.max(Theme.px(9), Math.min(Theme.code, height * 0.62, width / Math.max(1, source.length) / 0.61))
    }

    function nudge(rows: int, depths: int) {
        root.current = root.puzzle.place(root.current, root.current + rows, root.all[root.current].depth + depths);
    }

    function goBy(rows: int, modifiers: int) {
        if (modifiers & (Qt.ShiftModifier | Qt.ControlModifier | Qt.AltModifier))
            root.nudge(rows, 0);
        else
            root.current = Math.max(0, Math.min(root.all.length - 1, root.current + rows));
    }

    function describe(line: var): string {
        return line.number > 0 ? qsTr("Line %1, indented by %2: %3").arg(line.number).arg(line.depth).arg(line.text)
                               : qsTr("Set aside: %1").arg(line.text);
    }

    height: (all.length + 1) * pitch + 2 * Theme.gap
    border.color: activeFocus ? Theme.accent : Theme.line
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Lines of the puzzle")
    Accessible.description: describe(all[current])
    Keys.onUpPressed: event => goBy(-1, event.modifiers)
    Keys.onDownPressed: event => goBy(1, event.modifiers)
    Keys.onLeftPressed: nudge(0, -1)
    Keys.onRightPressed: nudge(0, 1)
    Keys.onSpacePressed: puzzle.toggleSetAside(current)
    Keys.onDeletePressed: puzzle.toggleSetAside(current)
    Keys.onReturnPressed: accepted()
    Keys.onEnterPressed: accepted()

    Repeater {
        model: root.all.length + 1

        Caption {
            required property int index

            y: Theme.gap + index * root.pitch
            width: root.gutter - Theme.gap
            height: root.pitch
            horizontalAlignment: Text.AlignRight
            verticalAlignment: Text.AlignVCenter
            text: index === 0 ? 1 : root.all[index - 1].number || ""
            Accessible.ignored: true
        }
    }

    Code {
        x: root.gutter
        y: Theme.gap
        width: root.width - x - Theme.gap
        height: root.pitch
        source: root.puzzle.heading
        language: root.puzzle.language
    }

    Repeater {
        model: root.all.length

        Rectangle {
            id: piece

            required property int index
            readonly property var line: root.all[index]
            readonly property bool current: index === root.current

            x: root.gutter + line.depth * root.indent
            y: Theme.gap + (index + 1) * root.pitch + Theme.px(1)
            width: root.width - x - Theme.gap
            height: root.pitch - Theme.px(3)
            radius: Theme.px(6)
            color: current ? Theme.accentSoft : line.number > 0 ? Theme.background : "transparent"
            border.color: current ? Theme.accent : Theme.line
            border.width: current ? Theme.px(2) : Theme.hairline
            Accessible.role: Accessible.ListItem
            Accessible.name: root.describe(line)
            Accessible.selected: current
            Accessible.onPressAction: root.current = index

            Code {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.tight
                opacity: piece.line.number > 0 ? 1 : 0.6
                source: piece.line.text
                language: root.puzzle.language
                font.strikeout: piece.line.number === 0
            }
        }
    }

    MouseArea {
        // Where the line would have been grabbed, had it no indentation.
        property real origin

        y: Theme.gap + root.pitch
        width: root.width
        height: root.all.length * root.pitch
        preventStealing: true
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => {
            root.forceActiveFocus();
            root.current = Math.min(root.all.length - 1, Math.floor(mouse.y / root.pitch));
            origin = mouse.x - root.all[root.current].depth * root.indent;
        }
        onPositionChanged: mouse => root.current = root.puzzle.place(root.current, Math.floor(mouse.y / root.pitch),
                                                                     Math.round((mouse.x - origin) / root.indent))
        onDoubleClicked: root.puzzle.toggleSetAside(root.current)
    }
}
