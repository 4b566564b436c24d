pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// An EditableGrid to fill in. Type a number, then Space or an arrow; or click to double a tile, and right-click to halve it.
TileStrip {
    id: root

    required property EditableGrid draft
    property list<int> wrongCells: []
    property int cursor: 0
    // Whether the next digit extends the number under the cursor.
    property bool typing: false
    readonly property int pitch: tileSize + gap

    signal accepted

    component Ring: Rectangle {
        required property int cell
        readonly property int reach: Theme.px(2)

        x: root.gap + cell % root.columns * root.pitch - reach
        y: root.gap + Math.floor(cell / root.columns) * root.pitch - reach
        width: root.tileSize + 2 * reach
        height: width
        radius: root.radius
        color: "transparent"
        border.width: Math.min(Theme.stroke, root.gap)
    }

    function moveTo(cell: int) {
        root.cursor = Math.max(0, Math.min(root.cells.length - 1, cell));
        root.typing = false;
    }

    function type(text: string, digit: int): bool {
        if (digit >= 0) {
            root.draft.set(root.cursor, (root.typing ? root.cells[root.cursor] * 10 : 0) + digit, root.typing);
            root.typing = true;
        } else if (text === " " || text === "," || text === ";" || text === "/") {
            root.moveTo(root.cursor + 1);
        } else {
            return false;
        }
        return true;
    }

    function erase() {
        if (!root.typing && root.cells[root.cursor] === 0)
            root.moveTo(root.cursor - 1);
        root.draft.set(root.cursor, root.typing ? Math.floor(root.cells[root.cursor] / 10) : 0, root.typing);
    }

    values: draft.values
    columns: draft.columns
    activeFocusOnTab: true
    onColumnsChanged: moveTo(0)
    Accessible.role: Accessible.EditableText
    Accessible.description: qsTr("Cell %1 of %2. Type a number, then Space.").arg(cursor + 1).arg(cells.length)
    Keys.onLeftPressed: moveTo(cursor - 1)
    Keys.onRightPressed: moveTo(cursor + 1)
    Keys.onUpPressed: moveTo(cursor >= columns ? cursor - columns : cursor)
    Keys.onDownPressed: moveTo(cursor + columns < cells.length ? cursor + columns : cursor)
    Keys.onDeletePressed: draft.set(cursor, 0)
    Keys.onPressed: event => {
        event.accepted = true;
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
            root.typing = false;
            root.accepted();
        } else if (event.key === Qt.Key_Backspace) {
            root.erase();
        } else if (!root.type(event.text, Keyboard.digit(event.text, event.modifiers, event.nativeScanCode))) {
            // A stray letter must not play a move.
            event.accepted = Keyboard.direction(event.key, event.modifiers, event.nativeScanCode) !== Direction.None;
        }
    }

    Connections {
        function onRestarted() {
            root.moveTo(0);
        }

        target: root.draft
    }

    MouseArea {
        anchors.fill: parent
        anchors.margins: root.gap
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: Qt.PointingHandCursor
        onClicked: mouse => {
            const along = distance => Math.floor((distance + root.gap / 2) / root.pitch);
            root.forceActiveFocus();
            root.moveTo(along(mouse.y) * root.columns + along(mouse.x));
            root.draft.doubleOrHalve(root.cursor, mouse.button === Qt.LeftButton);
        }
    }

    Ring {
        z: 1
        cell: root.cursor
        visible: root.activeFocus
        border.color: Theme.ink
    }

    Repeater {
        model: root.wrongCells

        Ring {
            id: mark

            required property int modelData
            readonly property bool underCursor: root.activeFocus && root.cursor === cell

            z: underCursor ? 2 : 0
            cell: modelData
            border.color: underCursor ? Theme.ink : Theme.bad

            Badge {
                x: mark.width - mark.reach - width * (0.5 + 0.25 * scale)
                y: mark.reach - height * (0.5 - 0.25 * scale)
                // It must not hide the number on a small tile.
                scale: Math.min(1, root.tileSize * 0.45 / height)
                iconName: "close"
                fontSize: Theme.px(9)
                color: Theme.bad
            }
        }
    }
}
