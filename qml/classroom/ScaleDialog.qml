import QtQuick
import Atelier

// The points of each task, typed in or taken from an assignment.
Sheet {
    id: root

    required property ScaleForm form

    title: form.assignmentTitle === "" ? qsTr("Scale") : qsTr("Scale of “%1”").arg(form.assignmentTitle)
    wantedWidth: Theme.px(600)
    action: qsTr("Apply")
    canAct: form.valid
    onAboutToShow: form.showCurrent()
    onActed: {
        close();
        form.apply();
    }

    Caption {
        text: qsTr("A task earns its points if it passes every test. The whole move must also use only the pupil’s own functions. Leave a box empty for a task that you did not set.")
    }

    ScaleGrid {
        form: root.form
        onAccepted: root.act()
    }

    Feedback {
        tone: Tone.Bad
        text: root.form.problem
    }

    buttons: [
        ActionButton {
            text: qsTr("From an assignment")
            flat: true
            onClicked: chooser.open()

            PathRequest {
                id: chooser

                title: qsTr("Open an assignment")
                mode: FolderBrowser.OpenFile
                suffixes: [root.form.extension]
                onChosen: path => root.form.load(path)
            }
        },
        ActionButton {
            text: qsTr("Standard scale")
            flat: true
            onClicked: root.form.showStandard()
        }
    ]
}
