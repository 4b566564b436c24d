import QtQuick
import Atelier

Window {
    id: root

    property string page: App.firstPage
    property int restoredVisibility: Window.Windowed

    function setFullScreen(on: bool) {
        if (on && root.visibility !== Window.FullScreen)
            root.restoredVisibility = root.visibility === Window.Maximized ? Window.Maximized : Window.Windowed;
        root.visibility = on ? Window.FullScreen : root.restoredVisibility;
    }

    function openPage(name: string) {
        if (name !== root.page)
            App.notices.dropReplies();
        root.page = name;
    }

    function openTask(name: string) {
        root.openPage("workshop");
        const workshopPage = workshop.page;
        workshopPage.openTask(name);
    }

    width: Math.min(1000, Screen.desktopAvailableWidth)
    height: Math.min(660, Screen.desktopAvailableHeight - 36)
    minimumWidth: 400
    minimumHeight: 500
    title: "Atelier 2048"
    color: Theme.background

    Component.onCompleted: App.projector ? showFullScreen() : show()
    onClosing: close => {
        const workshopPage = workshop.page;
        close.accepted = !workshopPage || workshopPage.mayQuit();
        if (!close.accepted)
            root.page = "workshop";
    }

    Binding {
        target: Theme
        property: "unit"
        // In twentieths, so that dragging the window's edge does not set every text again at each pixel.
        value: Math.max(1, Math.floor(20 * (App.projector ? Math.min(root.width / 816, root.height / 600)
                                                           : Math.min(root.width / 1120, root.height / 700))) / 20)
    }

    Connections {
        function onProjectorChanged() {
            root.setFullScreen(App.projector);
        }

        target: App
    }

    Connections {
        function onTaskRequested(name: string) {
            root.openTask(name);
        }

        target: lesson.item
    }

    Connections {
        function onQuitRequested() {
            root.close();
        }

        target: workshop.item
    }

    Header {
        id: header

        width: parent.width
        page: root.page
        onPageRequested: name => root.openPage(name)
        onSettingsRequested: settings.open()
        onHelpRequested: help.open()
    }

    Item {
        id: pages

        anchors.fill: parent
        anchors.topMargin: header.height

        PageLoader {
            id: play

            current: root.page === "play"
            source: "play/PlayPage.qml"
        }

        PageLoader {
            id: lesson

            current: root.page === "lesson"
            source: "lesson/LessonPage.qml"
        }

        PageLoader {
            id: workshop

            current: root.page === "workshop"
            source: "workshop/WorkshopPage.qml"
        }
    }

    Loader {
        id: notice

        anchors.fill: parent
        active: App.notices.text !== ""
        source: "shell/NoticeBar.qml"
    }

    FocusKeeper {
        areas: [header, pages]
        home: play.current ? play : lesson.current ? lesson : workshop
    }

    DialogLoader {
        id: settings

        source: "shell/SettingsDialog.qml"
    }

    DialogLoader {
        id: help

        source: "shell/HelpDialog.qml"
        onLoaded: dialog.page = root.page === "play" ? (App.settings.teaching ? "teaching" : "playing") : root.page
    }

    WindowShortcut {
        sequence: "F1"
        onActivated: help.open()
    }

    WindowShortcut {
        sequence: "Ctrl+,"
        onActivated: settings.open()
    }

    WindowShortcut {
        sequence: "F5"
        autoRepeat: false
        onActivated: App.projector = !App.projector
    }

    Shortcut {
        sequence: "F11"
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: root.setFullScreen(root.visibility !== Window.FullScreen)
    }

    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: root.close()
    }
}
