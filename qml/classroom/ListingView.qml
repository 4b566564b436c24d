import QtQuick
import Atelier

// A pupil's program, which opens at the function in question.
Card {
    id: root

    required property codeListing listing

    function showFunction() {
        code.positionViewAtIndex(Math.max(0, root.listing.start - 1), ListView.Beginning);
        code.follow();
    }

    onListingChanged: Qt.callLater(showFunction)
    onVisibleChanged: Qt.callLater(showFunction)
    border.color: activeFocus ? Theme.accent : Theme.line
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Code of %1").arg(listing.pupil)
    Keys.onUpPressed: code.flick(0, Theme.px(700))
    Keys.onDownPressed: code.flick(0, -Theme.px(700))

    CodeView {
        id: code

        anchors.fill: parent
        anchors.margins: Theme.px(6)
        visible: source !== ""
        source: root.listing.source
        language: root.listing.language
        line: root.listing.line
        numbered: true
        numbers: root.listing.numbers
    }
}
