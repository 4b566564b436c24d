import Atelier

Choice {
    implicitHeight: Theme.px(28)
    dense: true
    label: qsTr("Language of the code")
    value: App.settings.codeLanguage
    options: [
        { "value": "pseudo", "text": "Pseudo", "name": qsTr("Pseudo-code") },
        { "value": "javascript", "text": "JS", "name": "JavaScript" },
        { "value": "python", "text": "Python" }
    ]
    onChosen: value => App.settings.codeLanguage = value
}
