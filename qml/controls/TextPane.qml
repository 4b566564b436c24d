import QtQuick
import QtQuick.Templates as T
import Atelier

// A few lines of text to type or paste. Tab leaves it.
Card {
    id: root

    required property string label
    property alias text: area.text
    readonly property alias typing: area.activeFocus
    property bool wrong: false
    // Sentences, not a board.
    property bool prose: false

    implicitHeight: Theme.px(110)
    border.color: wrong ? Theme.bad : area.activeFocus ? Theme.accent : Theme.line
    border.width: area.activeFocus ? Theme.px(2) : Theme.hairline

    ScrollPane {
        anchors.fill: parent
        anchors.margins: Theme.tight

        T.TextArea.flickable: CodeArea {
            id: area

            padding: Theme.gap
            wrapMode: TextEdit.Wrap
            font.family: root.prose ? Theme.sans : Theme.mono
            Accessible.name: root.label
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        }
    }
}
