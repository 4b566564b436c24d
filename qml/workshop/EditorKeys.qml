import QtQuick
import Atelier

// The keys that edit code. Name it in `Keys.forwardTo`. Brackets are known by their text, whichever keys gave them.
Item {
    id: root

    required property TextEdit area
    required property CodeEditing editing
    required property Brackets brackets
    required property WorkFile file

    signal escaped
    signal menuRequested

    function goHome(selects: bool) {
        const position = root.editing.homeFrom(root.area.cursorPosition);
        if (selects)
            root.area.moveCursorSelection(position, TextEdit.SelectCharacters);
        else
            root.area.cursorPosition = position;
    }

    function moveTo(position: int): bool {
        if (position >= 0)
            root.area.cursorPosition = position;
        return position >= 0;
    }

    // Returns whether the key was used.
    function handle(event: KeyEvent): bool {
        const start = root.area.selectionStart;
        const end = root.area.selectionEnd;
        const shift = Boolean(event.modifiers & Qt.ShiftModifier);
        // Windows reports AltGr as Ctrl with Alt.
        const command = Boolean(event.modifiers & Qt.ControlModifier) !== Boolean(event.modifiers & Qt.AltModifier);
        if (event.matches(StandardKey.Paste)) // qmllint disable unqualified
            return !root.file.admitsClipboard();
        if (event.key === Qt.Key_Backspace)
            return start === end && (root.brackets.erasePair(start) || root.editing.backOut(start));
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            root.moveTo(root.editing.breakLine(start, end));
        else if (event.key === Qt.Key_Tab)
            root.editing.indent(start, end);
        else if (event.key === Qt.Key_Backtab)
            root.editing.outdent(start, end);
        else if (event.key === Qt.Key_Home && !command)
            root.goHome(shift);
        else if (event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier)
            root.area.redo();
        else if (event.key === Qt.Key_Menu || event.key === Qt.Key_F10 && shift)
            root.menuRequested();
        else if (event.key === Qt.Key_Escape)
            root.escaped();
        else
            return !command && root.moveTo(root.brackets.type(event.text, start, end));
        return true;
    }

    Keys.onPressed: event => event.accepted = handle(event)
}
