import QtQuick
import Atelier

// The coach's side of a review: the whole game above, one move or the turning points below.
ScrollPane {
    id: root

    required property GameReview review
    readonly property bool atEnd: review.position === review.moveCount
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
            review: root.review
        }

        GameGraph {
            id: graph

            width: column.width
            height: Math.max(Theme.px(92), Math.min(Theme.px(170), Math.round(root.height * 0.3) - Theme.px(48)))
            review: root.review
            onPositionRequested: position => root.positionRequested(position)
        }

        Card {
            width: column.width
            height: Math.max(Theme.px(200), root.height - 2 * column.y - accuracy.height - graph.height - buttons.height - 3 * column.spacing)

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
