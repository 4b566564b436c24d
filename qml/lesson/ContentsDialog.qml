pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The chapters, with those that are done.
Sheet {
    id: root

    readonly property list<chapterEntry> chapters: App.lesson.chapters

    title: Array.from(chapters).every(chapter => chapter.done) ? qsTr("Lesson complete. Well done!") : qsTr("Chapters")
    wantedWidth: Theme.px(440)
    onAboutToShow: firstFocus = entries.itemAt(App.lesson.chapter)

    Sheet {
        id: confirmation

        title: qsTr("Reset your progress?")
        action: qsTr("Reset")
        firstFocus: cancelButton
        onActed: {
            close();
            App.lesson.resetProgress();
        }

        Label {
            text: qsTr("Every chapter will be marked as not done. Your games and your code are kept.")
        }
    }

    Column {
        id: list

        width: parent.width

        Repeater {
            id: entries

            model: root.chapters.length

            ListButton {
                required property int index
                readonly property chapterEntry chapter: root.chapters[index]

                width: list.width
                text: (index + 1) + ". " + chapter.title
                iconName: chapter.done ? "check" : "book"
                iconColor: chapter.done ? Theme.good : Theme.muted
                note: chapter.done ? qsTr("done") : chapter.skipped.length > 0 ? qsTr("to answer: %1").arg(chapter.skipped.length) : ""
                current: index === App.lesson.chapter
                Keys.onUpPressed: entries.itemAt(Math.max(0, index - 1)).forceActiveFocus()
                Keys.onDownPressed: entries.itemAt(Math.min(entries.count - 1, index + 1)).forceActiveFocus()
                onClicked: {
                    root.close();
                    App.lesson.open(index, chapter.skipped[0] ?? 0);
                }
            }
        }

        // A presenter with only a clicker must be able to leave.
        Shortcut {
            enabled: root.opened
            sequence: "PgUp"
            onActivated: root.close()
        }
    }

    buttons: [
        ActionButton {
            text: qsTr("Close")
            primary: true
            onClicked: root.close()
        },
        ActionButton {
            text: qsTr("Reset progress")
            onClicked: confirmation.open()
        }
    ]
}
