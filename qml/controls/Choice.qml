pragma ComponentBehavior: Bound
import QtQuick
import Atelier

// One of a few options, side by side. It asks; the owner decides, and `value` follows.
Rectangle {
    id: root

    // Each with `value` and `text`, and a full `name` for screen readers if the text is cut short.
    required property var options
    required property var value
    required property string label
    property int role: Accessible.RadioButton
    property bool dense: false
    readonly property int inset: Theme.px(3)
    // If set, the options share out what their texts leave of this width.
    property real fullWidth: 0
    property real neededWidth: 0
    readonly property real spare: fullWidth > 0 ? (fullWidth - neededWidth) / Math.max(1, options.length) : 0

    signal chosen(var value)

    function measure() {
        root.neededWidth = Array.from(row.children).reduce((sum, child) => sum + child.implicitWidth, 2 * root.inset);
    }

    function moveTo(index: int) {
        if (index < 0 || index >= root.options.length)
            return;
        segments.itemAt(index).forceActiveFocus(Qt.TabFocusReason);
        // Opening a page takes the keyboard, so tabs wait for Return.
        if (root.role !== Accessible.PageTab)
            root.chosen(root.options[index].value);
    }

    implicitWidth: fullWidth > 0 ? fullWidth : neededWidth
    implicitHeight: dense ? Theme.smallControl : Theme.control
    radius: Theme.radius
    color: Theme.sunken
    border.color: Theme.line
    border.width: Theme.outline
    Accessible.role: Accessible.Grouping
    Accessible.name: label
    Component.onCompleted: measure()

    Row {
        id: row

        x: root.inset
        y: root.inset

        Repeater {
            id: segments

            model: root.options.length
            onCountChanged: root.measure()

            Pressable {
                id: segment

                required property int index
                readonly property var option: root.options[index] ?? {}
                readonly property bool current: option.value === root.value

                implicitWidth: Math.ceil(words.implicitWidth) + 2 * (root.dense ? Theme.gap : Theme.px(12))
                width: implicitWidth + root.spare
                height: root.height - 2 * root.inset
                text: option.text ?? ""
                Accessible.role: root.role
                Accessible.name: option.name ?? text
                Accessible.checked: current
                Keys.onLeftPressed: root.moveTo(index - 1)
                Keys.onRightPressed: root.moveTo(index + 1)
                onImplicitWidthChanged: root.measure()
                onClicked: root.chosen(option.value)

                background: Rectangle {
                    radius: Theme.radius - root.inset
                    color: segment.current ? Theme.surface : segment.hovered ? Theme.hover : "transparent"
                    border.color: Theme.dark ? Theme.accent : Theme.line
                    border.width: segment.current ? Theme.hairline : 0

                    FocusRing {
                        visible: segment.activeFocus
                        radius: Theme.radius
                    }
                }

                Text {
                    id: words

                    anchors.centerIn: parent
                    text: segment.text
                    textFormat: Text.PlainText
                    color: segment.current ? Theme.accent : Theme.muted
                    font.family: Theme.sans
                    font.pixelSize: root.dense ? Theme.small : Theme.body
                    font.weight: Font.Medium
                }
            }
        }
    }
}
