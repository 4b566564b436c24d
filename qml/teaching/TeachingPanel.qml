pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Atelier

// The side panel: walks a MoveStepper, and shows its steps, its code, or a question on what comes next.
ScrollPane {
    id: root

    required property MoveStepper stepper
    // "steps", "code" or "predict".
    property string tab: "steps"
    // In less room than this, the panel scrolls.
    readonly property int leastHeight: Theme.px(340)

    // The arrow keys should go back to the board.
    signal focusReleased

    function choose(name: string) {
        if (name === "predict")
            root.stepper.byLine = false;
        else if (root.tab === "predict")
            root.focusReleased();
        root.tab = name;
    }

    contentHeight: layout.height + 2 * Theme.tight

    ColumnLayout {
        id: layout

        y: Theme.tight
        width: root.width - (root.interactive ? Theme.px(10) : 0)
        height: Math.max(root.height, root.leastHeight) - 2 * y
        spacing: Theme.px(6)

        StepControls {
            Layout.fillWidth: true
            position: root.stepper.position
            last: root.stepper.lastPosition
            counter: root.stepper.active ? qsTr("Step %1 of %2").arg(root.stepper.step).arg(root.stepper.stepCount) : ""
            canPlay: root.tab !== "predict"
            pause: Theme.stepTime + (root.stepper.byLine ? 250 : 650)
            onPositionRequested: position => root.stepper.seek(position)
        }

        StepCard {
            Layout.fillWidth: true
            stepper: root.stepper
            showsRows: root.tab === "steps"
        }

        RowLayout {
            Layout.fillWidth: true
            spacing: Theme.tight

            Choice {
                dense: true
                label: qsTr("View")
                value: root.tab
                options: [
                    { "value": "steps", "text": qsTr("Steps") },
                    { "value": "code", "text": qsTr("Code") },
                    { "value": "predict", "text": qsTr("Predict") }
                ]
                onChosen: value => root.choose(value)
            }

            Item {
                Layout.fillWidth: true
            }

            ActionButton {
                dense: true
                text: qsTr("Line by line")
                selected: root.stepper.byLine
                enabled: root.tab !== "predict"
                onClicked: {
                    root.stepper.byLine = !selected;
                    if (selected)
                        root.tab = "code";
                }
            }

            ToolButton {
                dense: true
                text: qsTr("Save the steps as a picture")
                iconName: "picture"
                enabled: root.stepper.active
                onClicked: picture.open()
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true

            // Each view exists only while it is chosen. (A Loader cannot make a bound component in Qt 6.4.)
            Repeater {
                model: root.tab === "steps" ? 1 : 0

                StepList {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    stepper: root.stepper
                }
            }

            Repeater {
                model: root.tab === "code" ? 1 : 0

                CodeTab {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    stepper: root.stepper
                }
            }

            Repeater {
                model: root.tab === "predict" ? 1 : 0

                PredictionTab {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    stepper: root.stepper
                    onFocusReleased: root.focusReleased()
                }
            }
        }
    }

    StepRepaint {
        anchors.fill: layout
        stepper: root.stepper
    }

    DialogLoader {
        id: picture

        source: "PictureDialog.qml"
        onLoaded: dialog.stepper = root.stepper
    }
}
