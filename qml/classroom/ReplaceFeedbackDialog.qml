import QtQuick
import Atelier

Sheet {
    id: root

    required property ClassExport files
    // The folder that the teacher chose.
    required property string place
    required property string question

    title: qsTr("Replace the feedback?")
    action: qsTr("Replace")
    firstFocus: cancelButton
    onActed: {
        close();
        files.saveFeedback(place, true);
    }

    Label {
        text: root.question
    }
}
