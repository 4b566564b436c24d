import QtQuick

// Loads a page when it is first opened, then keeps it.
Loader {
    required property bool current
    // Untyped, since naming a page would load it at start-up.
    readonly property var page: item

    anchors.fill: parent
    active: false
    visible: current
    enabled: current
    focus: current

    onCurrentChanged: {
        if (current) {
            active = true;
            forceActiveFocus();
        }
    }
    Component.onCompleted: active = current
}
