import QtQuick
import Atelier

// A grade's sign, as in chess, so that its colour is not alone in telling it.
Rectangle {
    id: root

    required property int grade

    width: Theme.px(22)
    height: width
    radius: width / 2
    color: Theme.gradeColor(grade)

    Icon {
        anchors.centerIn: parent
        width: root.width - 2 * Math.round(root.width * 0.18)
        name: root.grade === Grade.Best ? "star" : root.grade === Grade.Good ? "check" : ""
        color: Theme.accentInk
    }

    Text {
        anchors.centerIn: parent
        text: ["…", "", "", "?!", "?", "??"][root.grade + 1]
        color: Theme.accentInk
        font.family: Theme.sans
        font.pixelSize: Math.round(root.width * 0.58)
        font.bold: true
        font.letterSpacing: -0.5
    }
}
