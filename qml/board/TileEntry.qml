pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A Draft to fill in. Type a number, then Space or an arrow; or click to double a tile, and right-click to halve it.
TileStrip {
    id: root

    required property Draft draft
    property var wrongCells: []
    property int cursor: 0
    // Whether the next digit extends the number under the cursor.
    property bool typing: false

    signal accepted

    function moveTo(cell: int) {
        root.cursor = Math.max(0, Math.min(root.values.length - 1, cell));
        root.typing = false;
    }

    function type(text: string): bool {
        // On an AZERTY keyboard the top row gives its digits without Shift too.
        const digit = text.length === 1 ? Math.max("0123456789".indexOf(text), "à&é\"'(-è_ç".indexOf(text)) : -1;
        if (digit >= 0) {
            root.draft.set(root.cursor, (root.typing ? root.values[root.cursor] * 10 : 0) + digit, root.typing);
            root.typing = true;
        } else if (text === " " || text === "," || text === ";" || text === "/") {
            root.moveTo(root.cursor + 1);
        } else {
            return false;
        }
        return true;
    }

    function erase() {
        if (!root.typing && root.values[root.cursor] === 0)
            root.moveTo(root.cursor - 1);
        root.draft.set(root.cursor, root.typing ? Math.floor(root.values[root.cursor] / 10) : 0, root.typing);
    }

    values: draft.values
    columns: draft.columns
    activeFocusOnTab: true
    onColumnsChanged: moveTo(0)
    Accessible.role: Accessible.EditableText
    Accessible.description: qsTr("Cell %1 of %2. Type a number, then Space.").arg(cursor + 1).arg(values.length)
    Keys.onLeftPressed: moveTo(cursor - 1)
    Keys.onRightPressed: moveTo(cursor + 1)
    Keys.onUpPressed: moveTo(cursor >= columns ? cursor - columns : cursor)
    Keys.onDownPressed: moveTo(cursor + columns < values.length ? cursor + columns : cursor)
    Keys.onDeletePressed: draft.set(cursor, 0)
    Keys.onPressed: event => {
        event.accepted = true;
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
            root.typing = false;
            root.accepted();
        } else if (event.key === Qt.Key_Backspace) {
            root.erase();
        } else if (!root.type(event.text)) {
            // A stray letter must not play a move.
            event.accepted = /^[a-z]$/i.test(event.text);
        }
    }

    Connections {
        function onRestarted() {
            root.moveTo(0);
        }

        target: root.draft
    }

    Repeater {
        model: root.values.length

        MouseArea {
            id: cell

            required property int index
            readonly property bool wrong: root.wrongCells.includes(index)

            x: root.gap + index % root.columns * (root.tileSize + root.gap)
            y: root.gap + Math.floor(index / root.columns) * (root.tileSize + root.gap)
            width: root.tileSize
            height: width
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            cursorShape: Qt.PointingHandCursor
            onClicked: mouse => {
                root.forceActiveFocus();
                root.moveTo(cell.index);
                root.draft.bump(cell.index, mouse.button === Qt.LeftButton);
            }

            Rectangle {
                anchors.fill: parent
                anchors.margins: -Theme.px(2)
                visible: cell.wrong || root.activeFocus && root.cursor === cell.index
                radius: root.radius
                color: "transparent"
                border.color: root.activeFocus && root.cursor === cell.index ? Theme.ink : Theme.bad
                border.width: Theme.stroke
            }

            Repeater {
                model: cell.wrong ? 1 : 0

                Badge {
                    x: cell.width - width * 0.75
                    y: -height * 0.25
                    iconName: "close"
                    fontSize: Theme.px(9)
                    color: Theme.bad
                }
            }
        }
    }
}
