pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// Picks a file to open, a file to write (asking before it replaces one) or a folder.
Sheet {
    id: root

    // "open", "save" or "folder".
    property string mode: "save"
    property alias suffixes: browser.suffixes
    property alias fileName: name.text
    // Where to start. If empty, where the last chooser was left.
    property string folder
    property string problem
    // The file that the user has been warned about, and may now replace.
    property string doomed

    signal chosen(string path)

    function browse(folder: string) {
        browser.enter(folder);
        root.doomed = root.problem = "";
    }

    function accept() {
        const typed = name.text.trim();
        if (typed !== "" && browser.enter(typed)) {
            name.text = "";
            if (root.mode !== "folder")
                return;
        } else if (typed === "" ? root.mode !== "folder" : root.mode === "folder" || root.mode === "open" && !browser.exists(typed)) {
            root.problem = typed === "" ? qsTr("Give a file name.") : qsTr("“%1” was not found.").arg(typed);
            return;
        }
        const target = root.mode === "folder" ? "." : root.mode === "save" ? browser.withSuffix(typed) : typed;
        if (root.mode === "save" && browser.exists(target) && root.doomed !== target) {
            root.doomed = target;
            root.problem = qsTr("“%1” already exists. Replace it?").arg(target);
            cancel.forceActiveFocus(Qt.TabFocusReason);
            return;
        }
        root.close();
        root.chosen(browser.pathOf(target));
    }

    wantedWidth: Theme.px(520)
    firstFocus: name
    onAboutToShow: {
        browser.startIn(root.folder);
        root.doomed = root.problem = "";
        name.selectAll();
    }

    FolderBrowser {
        id: browser
    }

    Row {
        spacing: Theme.gap

        ActionButton {
            text: qsTr("Parent folder")
            iconName: "up"
            iconOnly: true
            onClicked: root.browse("..")
        }

        ActionButton {
            text: qsTr("Home folder")
            iconName: "home"
            iconOnly: true
            onClicked: root.browse("~")
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: name.width - 2 * (Theme.control + Theme.gap)
            text: browser.folder
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }
    }

    Card {
        width: parent.width
        height: Math.max(Theme.px(80), Math.min(Theme.px(240), root.bodyRoom - Theme.px(150)))

        ScrollList {
            id: list

            anchors.fill: parent
            anchors.margins: Theme.tight
            model: browser.entries

            delegate: ListButton {
                id: entry

                required property var modelData
                required property int index

                width: list.width
                text: browser.displayed(modelData.name)
                iconName: modelData.isFolder ? "folder" : "file"
                current: text === name.text
                faint: root.mode === "folder" && !modelData.isFolder
                onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
                onClicked: {
                    if (entry.modelData.isFolder) {
                        name.forceActiveFocus();
                        root.browse(entry.modelData.name);
                    } else if (entry.current && root.doomed === "") {
                        root.accept();
                    } else if (root.mode !== "folder") {
                        name.text = entry.text;
                    }
                }
            }
        }
    }

    TextBox {
        id: name

        width: parent.width
        label: root.mode === "folder" ? qsTr("Folder name") : qsTr("File name")
        onTextChanged: root.doomed = root.problem = ""
        onAccepted: root.accept()
    }

    Feedback {
        width: parent.width
        tone: Tone.Bad
        text: root.problem
    }

    buttons: [
        ActionButton {
            text: root.doomed !== "" ? qsTr("Replace") : root.mode === "save" ? qsTr("Save")
                : root.mode === "open" ? qsTr("Open") : qsTr("Choose this folder")
            primary: true
            onClicked: root.accept()
        },
        ActionButton {
            id: cancel

            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]
}
