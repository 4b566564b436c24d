import QtQuick
import Atelier

// The three places, and what serves them all.
Item {
    id: root

    required property string page
    readonly property bool narrow: width < Theme.px(680)

    signal pageRequested(string name)
    signal settingsRequested
    signal helpRequested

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
        value: root.page
        options: [
            { "value": "play", "text": qsTr("Play") },
            { "value": "lesson", "text": qsTr("Lesson") },
            { "value": "workshop", "text": qsTr("Workshop") }
        ]
        onChosen: value => root.pageRequested(value)
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: root.narrow ? Theme.gap : Theme.pad
        anchors.verticalCenter: parent.verticalCenter

        ToolButton {
            text: qsTr("Projector mode")
            iconName: "projector"
            keys: "F5"
            selected: App.projector
            onClicked: App.projector = !App.projector
        }

        ToolButton {
            text: qsTr("Settings")
            iconName: "settings"
            keys: "Ctrl+,"
            onClicked: root.settingsRequested()
        }

        ToolButton {
            text: qsTr("Help")
            iconName: "help"
            keys: "F1"
            onClicked: root.helpRequested()
        }
    }

    WindowShortcut {
        sequence: "Ctrl+1"
        onActivated: root.pageRequested("play")
    }

    WindowShortcut {
        sequence: "Ctrl+2"
        onActivated: root.pageRequested("lesson")
    }

    WindowShortcut {
        sequence: "Ctrl+3"
        onActivated: root.pageRequested("workshop")
    }
}
