import QtQuick
import Atelier

SplitPage {
    id: root

    property string task

    function openTask(name: string) {
        root.task = name;
    }
}
