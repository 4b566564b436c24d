pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The worst moves of the game, each with its weightiest reason.
Item {
    id: root

    readonly property GameReview review: App.games.review

    signal positionRequested(int position)

    Label {
        id: title

        x: Theme.pad
        y: Theme.px(10)
        text: qsTr("Turning points")
        font.bold: true
        Accessible.role: Accessible.Heading
    }

    Label {
        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        visible: points.count === 0
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        text: root.review.moveCount === 0 ? qsTr("No move was played, so there is nothing to review.")
            : root.review.reviewed < root.review.moveCount ? qsTr("None so far.")
            : qsTr("None: the coach found no mistake and no blunder in this game.")
    }

    ScrollColumn {
        id: list

        anchors.fill: parent
        anchors.topMargin: title.y + title.height
        anchors.leftMargin: Theme.px(6)
        anchors.bottomMargin: Theme.px(2)

        Repeater {
            id: points

            model: root.review.turningPoints

            Pressable {
                id: row

                required property moveView modelData

                width: list.column.width
                height: Math.max(Theme.px(44), Math.min(Theme.px(68), Math.floor((list.height - 2 * Theme.tight) / points.count)))
                text: qsTr("Move %1: %2").arg(modelData.position + 1).arg(modelData.gradeName)
                remark: reason.text
                onClicked: root.positionRequested(modelData.position)

                background: Rectangle {
                    radius: Theme.px(7)
                    color: row.hovered ? Theme.sunken : "transparent"
                    border.color: Theme.ink
                    border.width: row.activeFocus ? Theme.px(2) : 0
                }

                SmallBoard {
                    id: picture

                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: row.height - Theme.px(6)
                    tiles: row.modelData.before
                }

                Column {
                    x: picture.x + picture.width + Theme.px(10)
                    anchors.verticalCenter: parent.verticalCenter
                    width: arrow.x - x - Theme.tight
                    spacing: Theme.px(2)

                    Row {
                        spacing: Theme.px(6)

                        GradeMark {
                            anchors.verticalCenter: parent.verticalCenter
                            width: Theme.px(17)
                            grade: row.modelData.grade
                        }

                        Caption {
                            text: row.text
                            color: Theme.ink
                            font.bold: true
                            Accessible.ignored: true
                        }
                    }

                    Caption {
                        id: reason

                        width: parent.width
                        maximumLineCount: row.height >= Theme.px(56) ? 2 : 1
                        elide: Text.ElideRight
                        text: row.modelData.reasons[0] ?? ""
                        font.pixelSize: Theme.px(12)
                        Accessible.ignored: true
                    }
                }

                Icon {
                    id: arrow

                    anchors.right: parent.right
                    anchors.rightMargin: Theme.tight
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.px(14)
                    name: "next"
                    color: Theme.muted
                }
            }
        }
    }
}
