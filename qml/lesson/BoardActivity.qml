import Atelier

// An activity whose stage shows a board with its indices.
Activity {
    id: root

    property string boardText
    // Why `boardText` is no board, or nothing.
    property string problem
    readonly property alias board: view
    property alias overlays: view.overlays

    onBoardTextChanged: problem = view.model.showText(boardText)

    IndexedBoard {
        id: view

        parent: root.stage
        anchors.fill: parent
        model: BoardModel {}
        onSwiped: direction => root.moveRequested(direction)
    }
}
