import Atelier

Choice {
    implicitHeight: Theme.px(28)
    dense: true
    label: qsTr("Language of the code")
    value: App.settings.codeLanguage
    options: [
        { "value": CodeLanguage.Pseudo, "text": "Pseudo", "name": qsTr("Pseudo-code") },
        { "value": CodeLanguage.JavaScript, "text": "JS", "name": "JavaScript" },
        { "value": CodeLanguage.Python, "text": "Python" }
    ]
    onChosen: value => App.settings.codeLanguage = value
}
