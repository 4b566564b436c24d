import QtQuick
import Atelier

// An input beside what was expected and, after a failure, what was got.
Grid {
    id: root

    // As in Shown.h.
    required property var outcome
    readonly property bool failed: outcome.status === "fail" && outcome.code === undefined
    readonly property string direction: [qsTr("left"), qsTr("down"), qsTr("right"), qsTr("up")][outcome.direction] ?? ""
    readonly property real span: Math.floor((width - (columns - 1) * columnSpacing) / columns)

    columns: outcome.got === undefined || outcome.onRow ? 2 : 3
    columnSpacing: Theme.gap
    rowSpacing: Theme.tight
    visible: outcome.given !== undefined

    ValueView {
        label: (root.failed ? qsTr("Given") : qsTr("Example")) + (root.direction === "" ? "" : " · " + root.direction)
        value: root.outcome.given
        span: root.span
    }

    ValueView {
        label: root.outcome.anyOf ? qsTr("One right result") : qsTr("Expected")
        value: root.outcome.expected
        span: root.span
    }

    // Puts the row that was got under the one expected.
    Item {
        width: 1
        height: 1
        visible: root.columns === 2 && root.outcome.got !== undefined
    }

    ValueView {
        label: qsTr("Got")
        value: root.outcome.got
        marked: root.outcome.got?.wrong ?? []
        span: root.span
    }
}
