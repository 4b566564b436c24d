import Atelier

Choice {
    implicitHeight: Theme.px(28)
    dense: true
    label: qsTr("Language of the code")
    value: App.codeLanguage
    options: Array.from([
        { "value": CodeLanguage.Pseudo, "text": "Pseudo", "name": qsTr("Pseudo-code") },
        { "value": CodeLanguage.JavaScript, "text": "JS", "name": "JavaScript" },
        { "value": CodeLanguage.Python, "text": "Python" }
    ]).slice(0, App.assignment.showsSolutions ? undefined : 1)
    onChosen: value => {
        if (App.assignment.showsSolutions)
            App.settings.codeLanguage = value;
    }
}
