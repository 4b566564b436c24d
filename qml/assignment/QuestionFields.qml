pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The teacher's multiple-choice questions.
Column {
    id: root

    required property AssignmentForm form

    spacing: Theme.pad

    Caption {
        width: parent.width
        text: qsTr("Pupils answer these to test themselves, and are told at once. They carry no points.")
    }

    Repeater {
        model: root.form.questions.length

        QuestionEditor {
            width: root.width
            form: root.form
        }
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: qsTr("Add a question")
        onClicked: root.form.addQuestion()
    }
}
