pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The groups of programs that are the same but for names, comments and layout. Each opens side by side.
Column {
    id: root

    required property ClassOverview overview
    // If it is a row of the table, only that pupil's group is listed.
    property int row: -1
    property sameProgramView noGroup

    function lists(index: int): bool {
        return root.row < 0 || Array.from((root.overview.samePrograms[index] ?? root.noGroup).rows).includes(root.row);
    }

    spacing: Theme.px(2)
    visible: Array.from(overview.samePrograms).some((group, index) => lists(index))

    Label {
        text: qsTr("Same program")
        font.bold: true
        Accessible.role: Accessible.Heading
    }

    Repeater {
        model: root.overview.samePrograms.length

        ListButton {
            required property int index
            readonly property sameProgramView group: root.overview.samePrograms[index] ?? root.noGroup

            width: root.width
            visible: root.lists(index)
            text: group.names
            iconName: "copy"
            onClicked: {
                comparing.open();
                comparing.dialog.compare(root.overview, Array.from(group.rows), root.row);
            }
        }
    }

    DialogLoader {
        id: comparing

        source: "SideBySideDialog.qml"
    }
}
