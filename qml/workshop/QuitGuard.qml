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
        if (root.discarded || root.file.flush())
            return true;
        Qt.callLater(question.open);
        return false;
    }

    Sheet {
        id: question

        title: qsTr("Your code is not saved")
        action: qsTr("Save elsewhere")
        otherAction: qsTr("Quit without saving")
        wantedWidth: Theme.px(540)
        onActed: {
            question.close();
            saver.open();
        }
        onOtherActed: {
            root.discarded = true;
            root.released();
        }

        Label {
            text: qsTr("Its folder is full, read-only or out of reach. Save it elsewhere, on a USB stick for example, or your latest changes will be lost.")
        }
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
