import QtQuick
import Atelier

Sheet {
    id: root

    property int size: App.play.game.size
    property string odds: App.play.game.odds

    function restart() {
        if (!seed.valid)
            return;
        root.close();
        App.play.restart(root.size, root.odds, seed.seed);
    }

    title: qsTr("Start a new game?")
    wantedWidth: Theme.px(350)
    firstFocus: confirm

    Caption {
        width: parent.width
        visible: !App.play.keeper.inExample && (App.play.game.canUndo || App.play.game.canRedo) && Window.height >= Theme.px(560)
        text: qsTr("This one is kept under “Earlier games”.")
    }

    SizeField {
        width: parent.width
        value: root.size
        onChosen: value => root.size = value
    }

    ChoiceField {
        width: parent.width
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

        width: parent.width
        note: qsTr("The same seed gives everyone the same game.")
        onAccepted: root.restart()
    }

    buttons: [
        ActionButton {
            id: confirm

            text: qsTr("Restart")
            primary: true
            enabled: seed.valid
            onClicked: root.restart()
        },
        ActionButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
