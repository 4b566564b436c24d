import QtQuick
import QtQuick.Layouts
import Atelier

// Under the editor's text: a syntax error, or else the line to look at.
RowLayout {
    id: root

    required property Workbench bench
    readonly property bool hasError: bench.syntax.message !== ""
    readonly property bool offersClue: bench.lineClue.offered && bench.clues.allowed

    signal lineRequested(int line)

    function showLine() {
        const line = root.hasError ? root.bench.syntax.line : root.bench.lineClue.lines[0];
        if (line > 0)
            root.lineRequested(line);
    }

    visible: hasError || offersClue || bench.lineClue.message !== ""

    Feedback {
        Layout.fillWidth: true
        tone: root.hasError ? Tone.Bad : Tone.Plain
        text: root.bench.syntax.message || root.bench.lineClue.message

        TapHandler {
            onTapped: root.showLine()
        }
    }

    ActionButton {
        dense: true
        text: qsTr("Show me where to look")
        iconName: "hint"
        visible: !root.hasError && root.offersClue
        onClicked: {
            root.bench.lineClue.reveal();
            root.showLine();
        }
    }
}
