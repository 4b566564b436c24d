pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// The chapters, with those that are done.
Sheet {
    id: root

    property Lesson lesson
    readonly property var chapters: lesson ? lesson.chapters : []

    title: chapters.length > 0 && chapters.every(chapter => chapter.done) ? qsTr("Lesson complete. Well done!") : qsTr("Chapters")
    wantedWidth: Theme.px(440)
    onAboutToShow: firstFocus = entries.itemAt(lesson.chapter)

    ConfirmDialog {
        id: confirmation

        title: qsTr("Reset your progress?")
        text: qsTr("Every chapter will be marked as not done. Your games and your code are kept.")
        action: qsTr("Reset")
        onConfirmed: root.lesson.resetProgress()
    }

    Column {
        id: list

        width: parent.width

        Repeater {
            id: entries

            model: root.chapters.length

            ListButton {
                required property int index
                readonly property bool done: root.chapters[index]?.done ?? false
                readonly property var skipped: root.chapters[index]?.skipped ?? []

                width: list.width
                text: (index + 1) + ". " + root.chapters[index]?.title
                iconName: done ? "check" : "book"
                iconColor: done ? Theme.good : Theme.muted
                note: done ? qsTr("done") : skipped.length > 0 ? qsTr("to answer: %1").arg(skipped.length) : ""
                current: index === root.lesson?.chapter
                Keys.onUpPressed: entries.itemAt(Math.max(0, index - 1)).forceActiveFocus()
                Keys.onDownPressed: entries.itemAt(Math.min(entries.count - 1, index + 1)).forceActiveFocus()
                onClicked: {
                    root.close();
                    root.lesson.open(index, skipped[0] ?? 0);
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
