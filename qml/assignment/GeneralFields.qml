import QtQuick
import Atelier

// An assignment's title, instructions and language, and the help that it allows.
Column {
    id: root

    required property AssignmentForm form
    readonly property Item titleBox: title

    spacing: Theme.gap

    Field {
        width: parent.width
        label: title.label

        TextBox {
            id: title

            width: parent.width
            label: qsTr("Title")
            text: root.form.title
            onTextEdited: root.form.title = text
        }
    }

    Field {
        width: parent.width
        label: instructions.label

        TextPane {
            id: instructions

            width: parent.width
            height: Theme.px(100)
            prose: true
            label: qsTr("Instructions")
            text: root.form.instructions
            onTextChanged: if (typing) root.form.instructions = text
        }
    }

    ChoiceField {
        width: parent.width
        label: qsTr("Pupils write in")
        value: root.form.language
        options: [{ "value": CodeLanguage.Pseudo, "text": qsTr("Either language") }, { "value": CodeLanguage.JavaScript, "text": "JavaScript" },
                  { "value": CodeLanguage.Python, "text": "Python" }]
        onChosen: value => root.form.language = value
    }

    Row {
        spacing: Theme.gap

        ChoiceField {
            width: (root.width - Theme.gap) / 2
            label: qsTr("Solutions")
            value: root.form.showsSolutions
            options: [{ "value": true, "text": qsTr("Shown"), "name": qsTr("Solutions shown") },
                      { "value": false, "text": qsTr("Hidden"), "name": qsTr("Solutions hidden") }]
            onChosen: value => root.form.showsSolutions = value
        }

        ChoiceField {
            width: (root.width - Theme.gap) / 2
            label: qsTr("Clues")
            value: root.form.showsClues
            options: [{ "value": true, "text": qsTr("Offered"), "name": qsTr("Clues offered") },
                      { "value": false, "text": qsTr("Withheld"), "name": qsTr("Clues withheld") }]
            onChosen: value => root.form.showsClues = value
        }
    }

    Caption {
        width: parent.width
        text: qsTr("Hiding is a classroom convenience, not exam security: a pupil can close the assignment.")
    }
}
