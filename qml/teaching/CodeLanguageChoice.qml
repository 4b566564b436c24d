import Atelier

Choice {
    dense: true
    label: qsTr("Language of the code")
    value: App.settings.codeLanguage
    options: [
        { "value": "pseudo", "text": qsTr("Pseudo-code") },
        { "value": "javascript", "text": "JavaScript" },
        { "value": "python", "text": "Python" }
    ]
    onChosen: value => App.settings.codeLanguage = value
}
