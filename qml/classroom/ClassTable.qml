pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Pupils by functions. Each mark that needs an explanation is a button.
Item {
    id: root

    required property ClassMarks marks
    required property bool listsMistakes
    readonly property bool named: width >= Theme.px(480)
    readonly property int cell: Theme.px(named ? 36 : 25)
    // The last name leans past its column.
    readonly property int nameWidth: width - marks.columns.length * cell - Theme.px(named ? 30 : 8)

    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Results by pupil and function")

    Item {
        id: head

        width: parent.width
        height: Theme.px(root.named ? 104 : 22)

        Label {
            x: Theme.gap
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.tight
            width: root.nameWidth - x
            text: root.marks.folderName
            font.bold: true
            wrapMode: Text.NoWrap
            elide: Text.ElideMiddle
        }

        Repeater {
            model: root.marks.columns.length

            Caption {
                required property int index

                x: root.nameWidth + (index + 0.5) * root.cell - (root.named ? Theme.tight : width / 2)
                y: head.height - height - Theme.px(2)
                transformOrigin: Item.Left
                rotation: root.named ? -45 : 0
                text: root.named ? root.marks.columns[index] : index < root.marks.columns.length - 1 ? index + 1 : "+"
                font.pixelSize: Theme.px(12)
                Accessible.ignored: true
            }
        }
    }

    ScrollList {
        id: list

        anchors.fill: parent
        anchors.topMargin: head.height
        model: root.marks

        bottomMargin: below.height

        Column {
            id: below

            parent: list.contentItem
            y: list.originY + list.contentHeight
            width: list.width - Theme.px(10)
            topPadding: Theme.gap
            spacing: Theme.tight

            Repeater {
                model: root.marks.skipped

                Feedback {
                    required property string modelData

                    width: below.width
                    tone: Tone.Bad
                    text: modelData
                }
            }

            MistakeList {
                width: parent.width
                topPadding: Theme.gap
                visible: root.listsMistakes
                marks: root.marks
            }
        }

        delegate: Rectangle {
            id: row

            required property int index
            required property string name
            required property list<markView> cells
            required property bool cannotRun
            readonly property bool selected: root.marks.selectedRow === index
            // A mark outlives its row for a moment, and can then no longer find `root`: it reads only these.
            readonly property int selectedColumn: selected ? root.marks.selectedColumn : -1
            readonly property int firstX: root.nameWidth
            readonly property int cell: root.cell

            function reveal() {
                // The next row too, so that Tab always has somewhere to go.
                list.positionViewAtIndex(Math.min(list.count - 1, row.index + 1), ListView.Contain);
                list.positionViewAtIndex(row.index, ListView.Contain);
            }

            width: list.width - Theme.px(10)
            height: Theme.px(30)
            radius: Theme.px(6)
            color: index % 2 === 0 ? Theme.background : "transparent"

            Label {
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: root.nameWidth - x - Theme.tight
                text: row.name
                font.pixelSize: Theme.small
                wrapMode: Text.NoWrap
                elide: Text.ElideMiddle
            }

            Repeater {
                model: row.cannotRun ? 0 : row.cells.length

                Pressable {
                    id: mark

                    required property int index
                    readonly property int kind: row.cells[index].kind
                    readonly property color ink: kind === Mark.Fail ? Theme.bad : kind === Mark.Pass ? Theme.good : Theme.muted
                    readonly property bool current: row.selectedColumn === index

                    x: row.firstX + index * row.cell
                    width: row.cell
                    height: row.height
                    enabled: kind !== Mark.Pass && kind !== Mark.Missing
                    text: row.cells[index].title
                    onActiveFocusChanged: if (activeFocus) row.reveal()
                    onClicked: root.marks.select(row.index, index)

                    Rectangle {
                        anchors.fill: parent
                        anchors.margins: Theme.px(2)
                        visible: mark.enabled
                        radius: Theme.px(6)
                        color: mark.current ? mark.ink : mark.hovered ? Theme.hover : mark.kind === Mark.Fail ? Theme.accentSoft : Theme.sunken
                        border.color: Theme.ink
                        border.width: mark.activeFocus ? Theme.px(2) : 0
                    }

                    Icon {
                        anchors.centerIn: parent
                        width: Theme.px(16)
                        height: width
                        visible: mark.kind !== Mark.Missing
                        name: mark.kind === Mark.Fail ? "close" : mark.kind === Mark.NotJudged ? "help" : "check"
                        color: mark.current ? Theme.surface : mark.ink
                    }

                    Rectangle {
                        anchors.centerIn: parent
                        width: Theme.gap
                        height: Theme.hairline
                        visible: mark.kind === Mark.Missing
                        color: Theme.muted
                    }
                }
            }

            ActionButton {
                x: root.nameWidth + Theme.px(2)
                y: Theme.px(2)
                width: row.cells.length * root.cell - 2 * y
                height: row.height - 2 * y
                visible: row.cannotRun
                dense: true
                text: qsTr("Cannot run")
                iconName: "warning"
                selected: row.selected
                Accessible.name: qsTr("%1: cannot run").arg(row.name)
                onActiveFocusChanged: if (activeFocus) row.reveal()
                onClicked: root.marks.select(row.index, -1)
            }
        }
    }
}
