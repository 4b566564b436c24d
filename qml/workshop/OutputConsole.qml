import QtQuick
import QtQuick.Templates as T
import Atelier

// What the code has printed.
Card {
    id: root

    property string text
    // Laying out more lines than anyone reads would hold up the window.
    readonly property int mostLines: 500

    function showEnd() {
        view.scrollBy(view.contentHeight);
    }

    implicitHeight: view.y + view.contentHeight + Theme.gap
    color: Theme.sunken
    border.color: area.activeFocus ? Theme.accent : Theme.line

    Caption {
        id: title

        x: Theme.px(10)
        y: Theme.tight
        text: qsTr("Console")
        Accessible.ignored: true
    }

    ScrollPane {
        id: view

        anchors.fill: parent
        anchors.topMargin: title.y + title.height
        anchors.margins: Theme.tight

        T.TextArea.flickable: CodeArea {
            id: area

            implicitHeight: contentHeight
            leftPadding: Theme.px(6)
            readOnly: true
            activeFocusOnTab: true
            selectByKeyboard: true
            text: {
                const lines = root.text.replace(/\n$/, "").split("\n");
                return (lines.length > root.mostLines ? lines.slice(0, root.mostLines).concat("…") : lines)
                    .map(line => line.length > 400 ? line.slice(0, 400) + "…" : line).join("\n");
            }
            wrapMode: TextEdit.WrapAnywhere
            font.pixelSize: Theme.small
            Accessible.name: title.text
        }
    }
}
