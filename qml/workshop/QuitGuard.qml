import QtQuick
import Atelier

// Holds the window open until the work is saved or given up.
Item {
    id: root

    required property WorkFile file
    property bool discarded: false

    signal released

    // Asks what to do if the answer is no.
    function mayQuit(): bool {
        if (root.discarded || root.file.settle())
            return true;
        Qt.callLater(question.open);
        return false;
    }

    DialogLoader {
        id: question

        source: "QuitQuestion.qml"
    }

    Connections {
        function onSaveRequested() {
            saver.open();
        }

        function onDiscarded() {
            root.discarded = true;
            root.released();
        }

        target: question.item
    }

    PathRequest {
        id: saver

        title: qsTr("Save elsewhere")
        suffixes: [root.file.suffix]
        fileName: root.file.name
        // If this fails too, closing asks again.
        onChosen: path => {
            root.file.saveAs(path);
            root.released();
        }
    }
}
