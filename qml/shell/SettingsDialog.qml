import QtQuick
import Atelier

Sheet {
    id: root

    title: qsTr("Settings")
    wantedWidth: Theme.px(420)
    firstFocus: done

    ChoiceField {
        width: parent.width
        label: qsTr("Language")
        value: App.language
        options: [{ "value": "fr", "text": "Français" }, { "value": "en", "text": "English" }]
        onChosen: value => App.settings.choose("language", value)
    }

    ChoiceField {
        width: parent.width
        label: qsTr("Theme")
        value: App.settings.theme
        options: [
            { "value": "light", "text": qsTr("Light") },
            { "value": "dark", "text": qsTr("Dark") },
            { "value": "contrast", "text": qsTr("High contrast") }
        ]
        onChosen: value => App.settings.theme = value
    }

    ChoiceField {
        width: parent.width
        label: qsTr("Animation")
        value: App.settings.speed
        options: [
            { "value": "slow", "text": qsTr("Slow") },
            { "value": "normal", "text": qsTr("Normal") },
            { "value": "fast", "text": qsTr("Fast") },
            { "value": "none", "text": qsTr("None") }
        ]
        onChosen: value => App.settings.speed = value
    }

    // Here too, since a key would stop auto-play before it reached the slider there.
    Column {
        width: parent.width

        Caption {
            text: pace.label
            Accessible.ignored: true
        }

        PaceSlider {
            id: pace

            width: parent.width
            label: qsTr("Speed of auto-play")
        }
    }

    buttons: ActionButton {
        id: done

        text: qsTr("Close")
        primary: true
        onClicked: root.close()
    }
}
