pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Atelier

// The pupil's file, with colours, line numbers and indentation. Escape leaves it, since Tab indents.
Item {
    id: root

    required property WorkFile file
    // From 1, or 0.
    property int faultyLine: 0
    readonly property alias area: area
    readonly property int gutter: Math.ceil(metrics.averageCharacterWidth * Math.max(2, String(area.lineCount).length)) + 2 * Theme.gap
    property int firstLine: 1
    property bool loading: false
    // The area also reports a change when only its colours change, which must not be saved as an edit.
    property string known

    signal escaped

    function load() {
        root.loading = true;
        area.text = root.file.text;
        root.loading = false;
        root.faultyLine = 0;
    }

    function revert() {
        if (editing.code() === root.file.text)
            return;
        root.loading = true;
        editing.revertTo(root.file.text);
        root.loading = false;
    }

    // Shows the function that starts at `position` from its top, with the cursor where there is writing to do.
    function goToFunction(position: int) {
        const line = editing.lineAt(position);
        const blank = area.text.slice(position).split("\n", 4).findIndex(text => /^\s+$/.test(text));
        area.cursorPosition = editing.startOfLine(line + Math.max(0, blank));
        root.scrollTo(0, editing.boxOfLine(line - 2).y);
    }

    // Shows the line from its start, with the lines around it.
    function goToLine(line: int) {
        const box = editing.boxOfLine(line);
        const inView = box.y - box.height >= view.contentY && box.y + 3 * box.height <= view.contentY + view.height;
        const top = inView ? view.contentY : box.y - view.height / 3;
        area.cursorPosition = editing.startOfLine(line);
        root.scrollTo(0, top);
    }

    function scrollTo(x: real, y: real) {
        view.cancelFlick();
        view.contentX = Math.round(Math.max(0, Math.min(view.contentWidth - view.width, x)));
        view.contentY = Math.round(Math.max(0, Math.min(view.contentHeight - view.height, y)));
    }

    function showCursor() {
        if (view.width <= 0 || view.height <= 0)
            return;
        const cursor = area.cursorRectangle;
        // Coming back leftwards, the start of the lines is shown as soon as it can be.
        const left = cursor.x >= view.contentX + Theme.gap ? view.contentX : cursor.x - view.width / 2;
        root.scrollTo(Math.max(left, cursor.right + Theme.gap - view.width),
                      Math.max(Math.min(view.contentY, cursor.y - Theme.gap), cursor.bottom + Theme.gap - view.height));
    }

    // Qt lays out every line again whenever the area's width changes, so the width only ever doubles.
    function widen() {
        while (area.width < Math.max(view.width, view.contentWidth))
            area.width *= 2;
    }

    function append(code: string) {
        area.insert(area.length, (area.text.endsWith("\n") ? "\n" : "\n\n") + code);
    }

    // Returns whether the key was used. Brackets are known by their text, whichever keys gave them.
    function edit(event: KeyEvent): bool {
        const start = area.selectionStart;
        const end = area.selectionEnd;
        if (event.matches(StandardKey.Paste)) // qmllint disable unqualified
            return !root.file.admitsClipboard();
        if (event.text === "}" && start === end)
            editing.backOut(start);
        if (event.key === Qt.Key_Backspace)
            return start === end && editing.backOut(start);
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            editing.breakLine(start, end);
        else if (event.key === Qt.Key_Tab)
            editing.indent(start, end);
        else if (event.key === Qt.Key_Backtab)
            editing.outdent(start, end);
        else if (event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier)
            area.redo();
        else if (event.key === Qt.Key_Escape)
            root.escaped();
        else
            return false;
        return true;
    }

    function topOf(line: int): real {
        // The layout is not a property: these two change when it does.
        return area.contentHeight > 0 && area.length >= 0 ? area.topPadding + editing.boxOfLine(line).y - view.contentY : 0;
    }

    clip: true
    Component.onCompleted: load()

    Connections {
        function onReplaced() {
            root.load();
        }

        target: root.file
    }

    CodeEditing {
        id: editing

        target: area.textDocument
        language: root.file.language
        colours: Theme.syntax
    }

    FontMetrics {
        id: metrics

        font: area.font
    }

    Rectangle {
        y: area.cursorRectangle.y - view.contentY
        width: parent.width
        height: area.cursorRectangle.height
        visible: area.activeFocus && !Theme.contrast
        color: Theme.background
    }

    Rectangle {
        y: root.topOf(root.faultyLine)
        width: parent.width
        height: area.cursorRectangle.height
        visible: root.faultyLine > 0
        // Rounded, so not opaque: the software renderer leaves the old pixels of what moves wholly under an opaque item.
        radius: Theme.px(3)
        color: Theme.accentSoft
        border.color: Theme.bad
        border.width: Theme.hairline
    }

    // Only the numbers in view exist.
    Repeater {
        model: Math.max(0, Math.ceil(root.height / metrics.height) + 2)

        Text {
            required property int index
            readonly property int line: root.firstLine + index

            y: root.topOf(line)
            width: root.gutter - Theme.gap
            visible: line <= area.lineCount
            horizontalAlignment: Text.AlignRight
            text: line
            color: line === root.faultyLine ? Theme.bad : Theme.muted
            font: area.font
        }
    }

    Flickable {
        id: view

        anchors.fill: parent
        anchors.leftMargin: root.gutter
        clip: true
        contentWidth: area.contentWidth + area.leftPadding + area.rightPadding
        contentHeight: area.contentHeight + area.topPadding + area.bottomPadding
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollMark {}
        T.ScrollBar.horizontal: ScrollMark {}
        // A console that opens must not hide the cursor.
        onHeightChanged: if (area.activeFocus) root.scrollTo(contentX, Math.max(contentY, area.cursorRectangle.bottom + Theme.gap - height))
        onWidthChanged: Qt.callLater(root.widen)
        onContentWidthChanged: Qt.callLater(root.widen)
        onContentYChanged: root.firstLine = editing.lineAtHeight(contentY - area.topPadding)

        CodeArea {
            id: area

            width: 256
            height: Math.max(view.height, view.contentHeight)
            horizontalAlignment: TextEdit.AlignLeft
            padding: Theme.gap
            leftPadding: Theme.tight
            persistentSelection: true
            inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
            tabStopDistance: 4 * metrics.averageCharacterWidth
            Accessible.name: qsTr("Your code")
            Accessible.description: qsTr("Tab indents. Escape leaves the editor.")
            Keys.onPressed: event => event.accepted = root.edit(event)
            onCursorRectangleChanged: root.showCursor()
            onTextChanged: {
                const edited = !root.loading && text !== root.known;
                root.known = text;
                if (edited && root.file.edit(editing.code()))
                    root.faultyLine = 0;
                else if (edited)
                    Qt.callLater(root.revert);
            }
        }
    }
}
