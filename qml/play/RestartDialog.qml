import QtQuick
import Atelier

Sheet {
    id: root

    property int size: App.play.game.size
    property string odds: App.play.game.odds
    readonly property gameEntry paused: App.play.keeper.pausedOn(size)

    title: qsTr("Start a new game?")
    wantedWidth: Theme.px(350)
    action: qsTr("Restart")
    canAct: seed.valid
    onActed: {
        close();
        App.play.restart(size, odds, seed.seed);
    }

    Caption {
        visible: !App.play.keeper.inExample && (App.play.game.canUndo || App.play.game.canRedo) && root.paused.name === ""
                 && Window.height >= Theme.px(560)
        text: qsTr("This one is kept under “My games”.")
    }

    SizeField {
        value: root.size
        onChosen: value => root.size = value
    }

    Item {
        height: Math.max(waiting.height, resume.height)
        visible: root.paused.name !== ""

        Caption {
            id: waiting

            anchors.verticalCenter: parent.verticalCenter
            width: resume.x - Theme.gap
            text: root.paused.text
            color: Theme.ink
        }

        ActionButton {
            id: resume

            anchors.right: parent.right
            dense: true
            text: qsTr("Resume")
            iconName: "play"
            onClicked: {
                root.close();
                App.play.keeper.takeUp(root.paused.name);
            }
        }
    }

    ChoiceField {
        label: qsTr("Odds of a 4")
        value: root.odds
        options: [
            { "value": "lesson", "text": qsTr("Lesson: 1 in 5") },
            { "value": "classic", "text": qsTr("Classic: 1 in 10") }
        ]
        onChosen: value => root.odds = value
    }

    SeedField {
        id: seed

        note: qsTr("The same seed gives everyone the same game.")
        onAccepted: root.act()
    }
}
