import QtQuick
import Atelier

// A shortcut that is silent behind a dialog. Qt sees to that itself only for shortcuts made after its dialogs' module
// has loaded, which the first screen's are not.
Shortcut {
    property bool live: true

    enabled: live && App.openDialogs === 0
}
