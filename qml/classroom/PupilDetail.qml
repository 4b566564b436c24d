pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// What there is to know about the open pupil: what to check, one task's result, the versions and the remarks.
Column {
    id: root

    required property ClassMarks marks
    readonly property PupilReview review: marks.review
    readonly property verdictView outcome: review.outcome

    spacing: Theme.pad

    Feedback {
        width: parent.width
        tone: Tone.Bad
        text: Array.from(root.review.flags).slice(0, 8).join("\n")
    }

    ActionButton {
        x: Theme.tight
        dense: true
        text: qsTr("Keep my mark and comment")
        iconName: "check"
        visible: root.review.outdated
        onClicked: root.review.confirmNote()
    }

    Column {
        width: parent.width
        spacing: Theme.px(2)
        visible: root.review.versions.length > 0

        Label {
            text: qsTr("Version to mark")
            font.bold: true
            Accessible.role: Accessible.Heading
        }

        Repeater {
            model: root.review.versions.length

            ListButton {
                required property int index

                width: root.width
                text: root.review.versions[index] ?? ""
                iconName: current ? "check" : "file"
                current: index === root.review.version
                onClicked: root.review.chooseVersion(index)
            }
        }
    }

    Column {
        width: parent.width
        spacing: Theme.gap
        visible: root.review.heading !== ""

        Label {
            width: parent.width
            text: root.review.heading
            font.bold: true
            Accessible.role: Accessible.Heading
        }

        Comparison {
            width: parent.width
            outcome: root.outcome
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: root.outcome.message
        }

        ActionButton {
            x: Theme.tight
            dense: true
            text: qsTr("Step through this call")
            iconName: "next"
            visible: root.outcome.hasCall
            onClicked: root.review.stepThrough()
        }
    }

    SameProgramList {
        width: parent.width
        overview: root.marks.overview
        row: root.review.row
    }

    Caption {
        width: parent.width
        visible: text !== ""
        text: Array.from(root.review.remarks).slice(0, 40).join("\n")
    }
}
