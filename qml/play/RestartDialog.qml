import QtQuick
import Atelier

Sheet {
    id: root

    property int size: App.play.game.size
    property string odds: App.play.game.odds

    title: qsTr("Start a new game?")
    wantedWidth: Theme.px(350)
    action: qsTr("Restart")
    canAct: seed.valid
    onActed: {
        close();
        App.play.restart(size, odds, seed.seed);
    }

    Caption {
        visible: !App.play.keeper.inExample && (App.play.game.canUndo || App.play.game.canRedo) && Window.height >= Theme.px(560)
        text: qsTr("This one is kept under “Earlier games”.")
    }

    SizeField {
        value: root.size
        onChosen: value => root.size = value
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
