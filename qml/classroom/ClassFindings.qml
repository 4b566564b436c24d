import QtQuick
import Atelier

// The class as a whole: its figures, its commonest mistakes and the programs that are the same.
Column {
    id: root

    required property ClassMarks marks

    spacing: Theme.pad

    Column {
        width: parent.width
        spacing: Theme.tight

        Heading {
            width: parent.width
            text: root.marks.total > 0 ? root.marks.title : qsTr("Mark a class")
            maximumLineCount: 2
            elide: Text.ElideRight
        }

        Caption {
            width: parent.width
            visible: text !== ""
            text: root.marks.assignmentTitle
        }

        Caption {
            width: parent.width
            text: root.marks.total > 0 ? root.marks.overview.summary
                : qsTr("Each pupil gets a mark, which you can change, and a page of feedback. The class’s commonest mistakes will be listed here, ready to project.")
        }
    }

    Caption {
        width: parent.width
        visible: text !== ""
        text: Array.from(root.marks.skipped).join("\n")
        maximumLineCount: 12
        elide: Text.ElideRight
    }

    SameProgramList {
        width: parent.width
        overview: root.marks.overview
    }

    MistakeList {
        width: parent.width
        visible: root.marks.done > 0
        marks: root.marks
        onProjectionRequested: {
            projection.setSource("MistakeSlides.qml", { "overview": root.marks.overview });
            projection.open();
        }

        DialogLoader {
            id: projection
        }
    }
}
