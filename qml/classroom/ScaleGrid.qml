pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// A box for the points of each task, and one for the highest mark.
Grid {
    id: root

    required property ScaleForm form
    readonly property real span: (width - (columns - 1) * columnSpacing) / columns

    signal accepted

    flow: Grid.TopToBottom
    columns: width < Theme.px(500) ? 1 : 2
    columnSpacing: Theme.px(30)
    rowSpacing: Theme.tight

    Repeater {
        model: root.form.titles.length

        ScaleEntry {
            required property int index

            width: root.span
            title: root.form.titles[index] ?? ""
            text: root.form.points[index] ?? ""
            onTextChanged: root.form.setPoints(index, text)
            onAccepted: root.accepted()
        }
    }

    ScaleEntry {
        width: root.span
        title: root.form.total === "" ? qsTr("Mark out of") : qsTr("%1 points make a mark of").arg(root.form.total)
        name: qsTr("Mark out of")
        text: root.form.outOf
        onTextChanged: root.form.setOutOf(text)
        onAccepted: root.accepted()
    }
}
