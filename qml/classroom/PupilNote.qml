import QtQuick
import QtQuick.Layouts
import Atelier

// The teacher's own mark and comment, which are saved as they are typed.
RowLayout {
    id: root

    required property PupilReview review

    spacing: Theme.gap

    Field {
        Layout.alignment: Qt.AlignTop
        label: mark.label
        wrong: mark.wrong

        TextBox {
            id: mark

            width: Theme.px(84)
            label: qsTr("Your mark")
            text: root.review.ownMark
            placeholderText: root.review.computedMark
            maximumLength: 12
            wrong: root.review.ownMarkProblem !== ""
            Accessible.description: root.review.ownMarkProblem
            onTextChanged: root.review.ownMark = text
        }

        Caption {
            width: mark.width
            text: mark.wrong ? root.review.ownMarkProblem
                : mark.text !== "" && root.review.computedMark !== "" ? qsTr("Computed: %1").arg(root.review.computedMark) : ""
            color: mark.wrong ? Theme.bad : Theme.muted
            font.pixelSize: Theme.px(11)
        }
    }

    Field {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.alignment: Qt.AlignTop
        label: comment.label

        TextPane {
            id: comment

            width: parent.width
            height: Theme.px(84)
            label: qsTr("Comment for the pupil")
            prose: true
            text: root.review.comment
            onTextChanged: root.review.comment = text
        }
    }
}
