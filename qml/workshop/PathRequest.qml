import QtQuick
import Atelier

// A FileChooser that exists only while it is open.
Item {
    id: root

    required property string title
    required property list<string> suffixes
    property int mode: FolderBrowser.SaveFile
    property string fileName
    property string folder

    signal chosen(string path)

    function open() {
        loader.setSource("../shell/FileChooser.qml",
                         { "title": root.title, "mode": root.mode, "suffixes": root.suffixes, "fileName": root.fileName,
                           "folder": root.folder });
        loader.open();
    }

    DialogLoader {
        id: loader

        onLoaded: dialog.chosen.connect(root.chosen)
    }
}
