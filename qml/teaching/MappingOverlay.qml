import QtQuick
import Atelier

// An arrow from one cell to another, with its formula under the board.
Item {
    id: root

    required property BoardView board
    // Cells; nothing is shown while `from` is −1.
    required property int from
    required property int to
    required property string text
    readonly property color ink: Theme.stepColor("rotate")

    function centre(cell: int): point {
        return Qt.point(root.board.cellX(cell) + root.board.tileSize / 2, root.board.cellY(cell) + root.board.tileSize / 2);
    }

    // The arrow starts and ends off-centre, clear of the numbers.
    function towards(start: point, end: point): point {
        const share = Math.min(0.4, root.board.tileSize * 0.36 / Math.max(1, Math.hypot(end.x - start.x, end.y - start.y)));
        return Qt.point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share);
    }

    anchors.fill: parent
    visible: from >= 0

    CellOverlay {
        board: root.board
        cells: root.visible ? [root.from, root.to] : []
        ink: root.ink
    }

    Arrow {
        readonly property point start: root.centre(Math.max(0, root.from))
        readonly property point end: root.centre(Math.max(0, root.to))

        anchors.fill: parent
        visible: root.from !== root.to
        bend: Qt.point((start.x + end.x) / 2 + (end.y - start.y) * 0.22, (start.y + end.y) / 2 - (end.x - start.x) * 0.22)
        from: root.towards(start, bend)
        to: root.towards(end, bend)
        color: root.ink
    }

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.height + root.board.rim - height)
        color: root.ink
        mono: true
        fontSize: Math.min(Theme.body, root.board.rim * 0.55)
        text: root.text
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
