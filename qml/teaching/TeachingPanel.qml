pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Atelier

// The side panel: walks a MoveStepper, and shows its steps, its code, or a question on what comes next.
ScrollPane {
    id: root

    enum Tab { Steps, Code, Predict }

    required property MoveStepper stepper
    property int tab: TeachingPanel.Steps
    // In less room than this, the panel scrolls.
    readonly property int leastHeight: Theme.px(340)

    // The arrow keys should go back to the board.
    signal focusReleased

    function choose(tab: int) {
        if (tab === TeachingPanel.Predict)
            root.stepper.byLine = false;
        else if (root.tab === TeachingPanel.Predict)
            root.focusReleased();
        root.tab = tab;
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
            canPlay: root.tab !== TeachingPanel.Predict
            pause: Theme.stepTime + (root.stepper.byLine ? 250 : 650)
            onPositionRequested: position => root.stepper.seek(position)
        }

        StepCard {
            Layout.fillWidth: true
            stepper: root.stepper
            showsRows: root.tab === TeachingPanel.Steps
        }

        RowLayout {
            Layout.fillWidth: true
            spacing: Theme.tight

            Choice {
                dense: true
                label: qsTr("View")
                value: root.tab
                options: [
                    { "value": TeachingPanel.Steps, "text": qsTr("Steps") },
                    { "value": TeachingPanel.Code, "text": qsTr("Code") },
                    { "value": TeachingPanel.Predict, "text": qsTr("Predict") }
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
                enabled: root.tab !== TeachingPanel.Predict
                onClicked: {
                    root.stepper.byLine = !selected;
                    if (selected)
                        root.tab = TeachingPanel.Code;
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
                model: root.tab === TeachingPanel.Steps ? 1 : 0

                StepList {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    stepper: root.stepper
                }
            }

            Repeater {
                model: root.tab === TeachingPanel.Code ? 1 : 0

                CodeTab {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    stepper: root.stepper
                }
            }

            Repeater {
                model: root.tab === TeachingPanel.Predict ? 1 : 0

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
