import QtQuick
import QtQuick.Templates as T
import Atelier

// The editor's context menu.
T.Popup {
    id: root

    required property TextEdit area

    signal pasteRequested
    signal commentRequested
    signal findRequested(bool replace)
    signal zoomRequested(int steps)

    // Closes the menu that holds it before it acts, so that the action may take the keyboard.
    component Entry: ListButton {
        required property T.Popup menu

        signal chosen

        width: parent.width
        faint: !enabled
        Accessible.role: Accessible.MenuItem
        Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        onClicked: {
            menu.close();
            chosen();
        }
    }

    width: Theme.px(290)
    height: entries.height + 2 * padding
    padding: Theme.tight
    margins: Theme.gap
    modal: true
    dim: false
    focus: true
    onOpened: entries.forceActiveFocus()
    onAboutToHide: area.forceActiveFocus()

    background: Card {
        border.color: Theme.muted
    }

    Column {
        id: entries

        width: parent.width
        Accessible.role: Accessible.PopupMenu
        Accessible.name: qsTr("Editor menu")
        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onUpPressed: last.forceActiveFocus(Qt.BacktabFocusReason)

        Entry {
            menu: root
            text: qsTr("Cut")
            note: "Ctrl+X"
            enabled: root.area.selectedText !== ""
            onChosen: root.area.cut()
        }

        Entry {
            menu: root
            text: qsTr("Copy")
            note: "Ctrl+C"
            enabled: root.area.selectedText !== ""
            onChosen: root.area.copy()
        }

        Entry {
            menu: root
            text: qsTr("Paste")
            note: "Ctrl+V"
            onChosen: root.pasteRequested()
        }

        Entry {
            menu: root
            text: qsTr("Select all")
            note: "Ctrl+A"
            onChosen: root.area.selectAll()
        }

        Entry {
            menu: root
            text: qsTr("Comment or uncomment")
            note: "Ctrl+/"
            onChosen: root.commentRequested()
        }

        Entry {
            menu: root
            text: qsTr("Find")
            note: "Ctrl+F"
            onChosen: root.findRequested(false)
        }

        Entry {
            menu: root
            text: qsTr("Find and replace")
            note: "Ctrl+H"
            onChosen: root.findRequested(true)
        }

        Entry {
            menu: root
            text: qsTr("Larger text")
            note: "Ctrl++"
            onChosen: root.zoomRequested(1)
        }

        Entry {
            id: last

            menu: root
            text: qsTr("Smaller text")
            note: "Ctrl+−"
            onChosen: root.zoomRequested(-1)
        }
    }
}
