import QtQuick
import Atelier

// My games: the list, the bookmarks and the statistics.
FocusScope {
    id: root

    enum Tab { Games, Bookmarks, Statistics }

    readonly property GameLibrary library: App.games
    property int tab: GamesPage.Games
    readonly property bool narrow: width < Theme.px(760)
    readonly property int edge: narrow ? Theme.px(12) : Theme.margin
    readonly property int innerWidth: Math.min(width - 2 * edge, Theme.px(1040))

    signal playRequested
    signal reviewRequested

    function openFile(path: string) {
        if (root.library.openFile(path))
            root.reviewRequested();
    }

    function review(name: string) {
        if (root.library.open(name))
            root.reviewRequested();
    }

    function play(name: string) {
        if (root.library.play(name))
            root.playRequested();
    }

    function askToDelete(game: gameRow) {
        deletion.setSource("DeleteDialog.qml", { "game": game, "bookmark": root.tab === GamesPage.Bookmarks });
        deletion.open();
    }

    focus: true
    Keys.onEscapePressed: playRequested()
    onVisibleChanged: if (visible) library.refresh()
    Component.onCompleted: library.refresh()

    Item {
        id: bar

        x: Math.round((root.width - width) / 2)
        y: Theme.tight
        width: root.innerWidth
        height: tabs.y + tabs.height

        ActionButton {
            id: back

            iconOnly: true
            text: qsTr("Back to the board")
            iconName: "previous"
            onClicked: root.playRequested()
        }

        Heading {
            x: back.width + Theme.px(12)
            anchors.verticalCenter: back.verticalCenter
            text: qsTr("My games")
            font.pixelSize: Theme.px(22)
        }

        Choice {
            id: tabs

            x: Math.round((bar.width - width) / 2)
            y: root.narrow ? back.height + Theme.gap : 0
            fullWidth: root.narrow ? bar.width : 0
            label: qsTr("View")
            value: root.tab
            options: [
                { "value": GamesPage.Games, "text": qsTr("Games") },
                { "value": GamesPage.Bookmarks, "text": qsTr("Bookmarks") },
                { "value": GamesPage.Statistics, "text": qsTr("Statistics") }
            ]
            onChosen: value => root.tab = value
        }

        ActionButton {
            anchors.right: parent.right
            text: qsTr("Open a file…")
            iconName: "folder"
            keys: "Ctrl+O"
            onClicked: chooser.open()
        }
    }

    Item {
        x: bar.x
        y: bar.y + bar.height + Theme.px(10)
        width: bar.width
        height: root.height - y - Theme.gap

        GameRows {
            anchors.fill: parent
            visible: root.tab === GamesPage.Games
            focus: visible
            list: root.library.list
            label: qsTr("Games")
            sizes: root.library.sizes
            emptyIcon: "clock"
            emptyTitle: root.library.loading ? "" : qsTr("No game yet")
            emptyText: qsTr("Every game that you play is kept here, to replay it, review it with the coach or go on with it.")
            onOpenRequested: name => root.review(name)
            onPlayRequested: name => root.play(name)
            onDeleteRequested: game => root.askToDelete(game)
        }

        GameRows {
            anchors.fill: parent
            visible: root.tab === GamesPage.Bookmarks
            focus: visible
            list: root.library.bookmarks
            label: qsTr("Bookmarks")
            playText: qsTr("Play from here")
            emptyIcon: "bookmark"
            emptyTitle: qsTr("No bookmark yet")
            emptyText: qsTr("Press Ctrl+B in a game or in a review to keep a position, and play from it as often as you like.")
            onOpenRequested: name => root.review(name)
            onPlayRequested: name => root.play(name)
            onDeleteRequested: game => root.askToDelete(game)
        }

        Loader {
            anchors.fill: parent
            active: root.tab === GamesPage.Statistics
            focus: active
            source: "StatisticsPane.qml"
        }
    }

    PathRequest {
        id: chooser

        title: qsTr("Open a game")
        mode: FolderBrowser.OpenFile
        suffixes: [DroppedFiles.gameExtension]
        onChosen: path => root.openFile(path)
    }

    DialogLoader {
        id: deletion
    }

    WindowShortcut {
        sequence: "Ctrl+O"
        live: root.visible
        onActivated: chooser.open()
    }
}
