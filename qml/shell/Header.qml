pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The three places, and what serves them all.
Item {
    id: root

    required property int page
    // These two pages belong to the place "Play".
    readonly property bool inGames: page === App.GamesPage || page === App.ReviewPage
    readonly property bool narrow: width < Theme.px(680)

    signal pageRequested(int page)

    component KeyButton: ToolButton {
        id: button

        WindowShortcut {
            sequence: button.keys
            autoRepeat: false
            onActivated: button.clicked()
        }
    }

    height: Theme.px(52)

    Row {
        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap
        visible: !root.narrow

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: "Atelier"
            font.pixelSize: Theme.large
            font.bold: true
            Accessible.ignored: true
        }

        Badge {
            anchors.verticalCenter: parent.verticalCenter
            text: "2048"
            radius: Theme.px(6)
            Accessible.ignored: true
        }
    }

    Choice {
        x: root.narrow ? Theme.gap : Math.round((parent.width - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        label: qsTr("Places")
        role: Accessible.PageTab
        value: root.inGames ? App.PlayPage : root.page
        options: [
            { "value": App.PlayPage, "text": qsTr("Play") },
            { "value": App.LessonPage, "text": qsTr("Lesson") },
            { "value": App.WorkshopPage, "text": qsTr("Workshop") }
        ]
        onChosen: value => root.pageRequested(value)
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: root.narrow ? Theme.gap : Theme.pad
        anchors.verticalCenter: parent.verticalCenter

        KeyButton {
            text: qsTr("Projector mode")
            iconName: "projector"
            keys: "F5"
            selected: App.projector
            onClicked: App.projector = !App.projector
        }

        KeyButton {
            text: qsTr("Settings")
            iconName: "settings"
            keys: "Ctrl+,"
            onClicked: settings.open()
        }

        KeyButton {
            text: qsTr("Help")
            iconName: "help"
            keys: "F1"
            onClicked: help.open()
        }
    }

    DialogLoader {
        id: settings

        source: "SettingsDialog.qml"
    }

    DialogLoader {
        id: help

        source: "HelpDialog.qml"
        onLoaded: dialog.page = root.page === App.LessonPage ? "lesson" : root.page === App.WorkshopPage ? "workshop"
                              : root.inGames ? "games" : App.settings.teaching ? "teaching" : "playing"
    }

    WindowShortcut {
        sequence: "Ctrl+1"
        onActivated: root.pageRequested(App.PlayPage)
    }

    WindowShortcut {
        sequence: "Ctrl+2"
        onActivated: root.pageRequested(App.LessonPage)
    }

    WindowShortcut {
        sequence: "Ctrl+3"
        onActivated: root.pageRequested(App.WorkshopPage)
    }
}
