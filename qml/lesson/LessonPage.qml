pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A scene at a time: its text, its board on the left, and its activity.
SplitPage {
    id: root

    readonly property Activity activity: loader.item as Activity
    readonly property bool showsListing: Boolean(App.lesson.scene.function || App.lesson.scene.json.code || App.lesson.scene.type === "bug")
    readonly property int barHeight: Theme.control + Theme.gap

    signal taskRequested(string name)

    function show(backwards: bool) {
        const type = App.lesson.scene.type;
        // The focus is taken back first, since it may be on the activity that is about to go.
        keys.forceActiveFocus();
        loader.setSource("");
        loader.setSource(type.charAt(0).toUpperCase() + type.slice(1) + "Activity.qml", { "stage": boardArea });
        root.activity.room = Qt.binding(() => scroller.height - loader.y);
        root.activity.begin(backwards);
        scroller.contentY = 0;
    }

    function nextScene() {
        if (!App.lesson.next())
            contents.open();
    }

    // The side also takes the width that the board gives up to the bar above it.
    sideMinimum: Math.max(Theme.px(App.projector && showsListing ? 455 : 410),
                          Math.min(sideMaximum, innerWidth - gutter - innerHeight + barHeight))
    roomAbove: barHeight
    roomBelow: height * 0.5
    Keys.forwardTo: [keys]
    Component.onCompleted: show(false)

    Connections {
        function onEntered(backwards: bool) {
            root.show(backwards);
        }

        target: App.lesson
    }

    MoveKeys {
        id: keys

        focus: true
        onMoveRequested: direction => root.activity.moveRequested(direction)
    }

    Item {
        id: bar

        x: root.narrow ? root.side.x : root.stage.x
        y: Theme.tight
        width: root.narrow ? root.side.width : root.stage.width
        height: Theme.control

        Pressable {
            id: chapterButton

            implicitWidth: title.implicitWidth + chevron.width + 3 * Theme.gap + 1
            width: Math.min(bar.width - worksheetButton.width - Theme.gap, implicitWidth)
            height: bar.height
            text: qsTr("Chapters")
            onClicked: contents.open()

            background: Rectangle {
                radius: Theme.radius
                color: chapterButton.hovered ? Theme.hover : "transparent"

                FocusRing {
                    visible: chapterButton.activeFocus
                }
            }

            Icon {
                id: chevron

                anchors.right: parent.right
                anchors.rightMargin: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.iconSize
                name: "expand"
                color: Theme.accent
            }
        }

        Heading {
            id: title

            x: Theme.gap
            width: chevron.x - 2 * Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            text: (App.lesson.chapter + 1) + ". " + App.lesson.chapters[App.lesson.chapter].title
        }

        ActionButton {
            id: worksheetButton

            anchors.right: parent.right
            text: qsTr("Worksheet")
            iconName: "file"
            // The chapter's title comes first.
            iconOnly: chapterButton.implicitWidth + worksheetLabel.width + Theme.iconSize + 2 * (Theme.pad + Theme.gap) > bar.width
            flat: true
            onClicked: worksheet.open()

            TextMetrics {
                id: worksheetLabel

                text: worksheetButton.text
                font.family: Theme.sans
                font.pixelSize: Theme.body
                font.weight: Font.Medium
            }
        }
    }

    Item {
        id: boardArea

        x: root.stage.x + Math.round((root.stage.width - width) / 2)
        y: root.narrow ? root.stage.y : root.side.y + root.barHeight + Math.round((root.side.height - root.barHeight - height) / 2)
        width: root.narrow ? root.stage.width : Math.min(root.stage.width, root.side.height - root.barHeight)
        height: width
    }

    ScrollPane {
        id: scroller

        x: root.side.x
        y: root.side.y
        width: root.side.width
        height: root.side.height - root.barHeight
        contentHeight: loader.y + loader.height

        Prose {
            id: prose

            y: root.narrow ? 0 : Theme.gap
            width: scroller.width - Theme.px(10)
            source: App.lesson.scene.text
        }

        Loader {
            id: loader

            y: prose.y + prose.height + Theme.px(10)
            width: prose.width
        }
    }

    Connections {
        function onFocusReleased() {
            keys.forceActiveFocus();
        }

        function onRevealRequested(item: Item) {
            scroller.reveal(item);
        }

        target: root.activity
    }

    SceneBar {
        x: root.side.x
        y: root.side.y + root.side.height - height
        width: root.side.width
        onNextRequested: root.nextScene()
        onTaskRequested: name => root.taskRequested(name)
    }

    DialogLoader {
        id: contents

        source: "ContentsDialog.qml"
    }

    DialogLoader {
        id: worksheet

        source: "WorksheetDialog.qml"
    }

    Shortcut {
        enabled: root.visible
        sequence: "PgDown"
        onActivated: if (!root.activity.advance()) root.nextScene()
    }

    Shortcut {
        enabled: root.visible
        sequence: "PgUp"
        onActivated: if (!root.activity.retreat()) App.lesson.previous()
    }
}
