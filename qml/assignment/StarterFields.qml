pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The code that pupils start from, in each language that they may use.
Column {
    id: root

    required property AssignmentForm form

    component Starter: Field {
        id: starter

        required property int language
        required property string source

        signal edited(string source)

        width: root.width
        // One in the wrong language stays in sight, to be emptied.
        visible: root.form.language === CodeLanguage.Pseudo || root.form.language === language || source !== ""

        TextPane {
            width: parent.width
            height: Theme.px(root.form.language === CodeLanguage.Pseudo ? 105 : 240)
            label: starter.label
            text: starter.source
            onTextChanged: if (typing) starter.edited(text)
        }
    }

    spacing: Theme.gap

    Caption {
        width: parent.width
        text: qsTr("Each pupil gets a copy of this code to work in. Leave it empty for the workshop’s usual first lines.")
    }

    Starter {
        label: qsTr("Starter in %1").arg("JavaScript")
        language: CodeLanguage.JavaScript
        source: root.form.javaScriptStarter
        onEdited: typed => root.form.javaScriptStarter = typed
    }

    Starter {
        label: qsTr("Starter in %1").arg("Python")
        language: CodeLanguage.Python
        source: root.form.pythonStarter
        onEdited: typed => root.form.pythonStarter = typed
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: qsTr("Take it from a file")
        iconName: "folder"
        onClicked: chooser.open()

        PathRequest {
            id: chooser

            title: qsTr("Open a file")
            mode: FolderBrowser.OpenFile
            suffixes: ["js", "py"]
            onChosen: path => root.form.loadStarter(path)
        }
    }
}
