import QtQuick
import Atelier

// What stands in the table's place until there is a class.
Column {
    id: root

    required property string problem

    signal folderRequested
    signal zipRequested

    spacing: Theme.pad

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(44)
        name: "folder"
        color: Theme.accent
    }

    Heading {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Drop your class’s work here")
    }

    Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        text: qsTr("The zip from your platform, as it is, or a folder with a file or a subfolder for each pupil. No file is changed.")
              + "\n" + qsTr("Open a class again to find your marks and comments.")
    }

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        columns: root.width < Theme.px(400) ? 1 : 2
        horizontalItemAlignment: Grid.AlignHCenter
        spacing: Theme.gap

        ActionButton {
            text: qsTr("Mark a zip")
            iconName: "file"
            primary: true
            onClicked: root.zipRequested()
        }

        ActionButton {
            text: qsTr("Mark a folder")
            iconName: "folder"
            onClicked: root.folderRequested()
        }
    }

    AssignmentButton {
        anchors.horizontalCenter: parent.horizontalCenter
    }

    Feedback {
        width: parent.width
        tone: Tone.Bad
        text: root.problem
    }
}
