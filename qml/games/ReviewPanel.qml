import QtQuick
import Atelier

// The coach's side of a review: the whole game above, one move or the turning points below.
ScrollPane {
    id: root

    required property GameReview review
    readonly property bool atEnd: review.position === review.moveCount
    // In a low panel a move's verdict takes the place of the whole game's.
    readonly property bool showsGame: atEnd || height >= Theme.px(380)
    readonly property bool couldBeBetter: review.move.grade >= Grade.Inaccuracy

    signal positionRequested(int position)
    signal playRequested
    signal stepsRequested

    contentHeight: column.height + 2 * Theme.tight

    Column {
        id: column

        x: Theme.tight
        y: Theme.tight
        width: root.width - 2 * x - (root.height < Theme.px(420) ? Theme.px(6) : 0)
        spacing: Theme.gap

        AccuracyCard {
            id: accuracy

            width: column.width
            visible: root.showsGame
            review: root.review
        }

        GameGraph {
            id: graph

            width: column.width
            height: Math.max(Theme.px(92), Math.min(Theme.px(170), Math.round(root.height * 0.3) - Theme.px(70)))
            visible: root.showsGame
            review: root.review
            onPositionRequested: position => root.positionRequested(position)
        }

        Card {
            readonly property int room: root.height - 2 * column.y - buttons.height - column.spacing

            width: column.width
            height: root.showsGame ? Math.max(Theme.px(200), room - accuracy.height - graph.height - 2 * column.spacing)
                                   : Math.max(Theme.px(110), room)

            Loader {
                readonly property var view: item

                anchors.fill: parent
                source: root.atEnd ? "TurningPoints.qml" : "MoveVerdict.qml"
                onLoaded: view.positionRequested.connect(root.positionRequested)
            }
        }

        Row {
            id: buttons

            spacing: Theme.gap

            ActionButton {
                id: first

                width: second.visible ? Math.round(implicitWidth + (column.width - buttons.spacing - implicitWidth - second.implicitWidth) / 2)
                                      : column.width
                dense: column.width < Theme.px(430)
                height: Theme.control
                primary: true
                text: !root.review.playable ? (root.review.turningPoints.length > 0 ? qsTr("See the first turning point") : qsTr("Go to the start"))
                    : root.couldBeBetter ? qsTr("Try again from here") : qsTr("Continue from here")
                iconName: !root.review.playable ? "search" : root.couldBeBetter ? "restart" : "play"
                onClicked: root.review.playable ? root.playRequested() : root.positionRequested(root.review.turningPoints[0]?.position ?? 0)
            }

            ActionButton {
                id: second

                width: column.width - first.width - buttons.spacing
                dense: first.dense
                height: Theme.control
                visible: !root.atEnd
                text: qsTr("Step through this move")
                iconName: "teach"
                onClicked: root.stepsRequested()
            }
        }
    }
}
