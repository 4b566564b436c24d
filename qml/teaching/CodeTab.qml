import QtQuick
import QtQuick.Layouts
import Atelier

// The function that is running, its call path and its variables.
ColumnLayout {
    id: root

    required property MoveStepper stepper

    spacing: Theme.tight

    CodeFollower {
        id: follower

        stepper: root.stepper
        language: App.codeLanguage
    }

    RowLayout {
        Layout.fillWidth: true

        Caption {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.tight
            text: follower.path
            font.pixelSize: App.projector ? Theme.code : Theme.px(12)
        }

        CodeLanguageChoice {}
    }

    CodeView {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        source: follower.source
        language: follower.language
        line: follower.line
        markColor: Theme.stepColor(root.stepper.overlay.kind)
    }

    VariableList {
        Layout.fillWidth: true
        variables: follower.variables
    }
}
