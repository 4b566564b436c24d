import QtQuick
import Atelier

Sheet {
    id: root

    property int level: 0
    property bool answers: false
    property string problem
    readonly property bool validCount: /^\s*\d+\s*$/.test(count.text) && Number(count.text) >= 1 && Number(count.text) <= 200

    function save(path: string) {
        root.problem = Exporter.saveWorksheet(path, seed.seed, Number(count.text), root.level, root.answers);
        if (root.problem === "") {
            App.notices.inform(qsTr("Worksheet saved as %1").arg(path));
            root.close();
        }
    }

    title: qsTr("Make a worksheet")
    wantedWidth: Theme.px(440)
    action: qsTr("Save as PDF…")
    canAct: seed.valid && validCount
    onActed: chooser.open()

    FileChooser {
        id: chooser

        title: qsTr("Save the worksheet")
        suffixes: ["pdf"]
        fileName: qsTr("worksheet") + "-" + seed.seed.toString() + ".pdf"
        onChosen: path => root.save(path)
    }

    ChoiceField {
        label: qsTr("Level")
        value: root.level
        options: [
            { "value": 0, "text": qsTr("All") },
            { "value": 1, "text": qsTr("One step") },
            { "value": 2, "text": qsTr("Rows, turns") },
            { "value": 3, "text": qsTr("Moves") }
        ]
        onChosen: value => root.level = value
    }

    Row {
        spacing: Theme.pad

        Field {
            label: count.label
            wrong: count.wrong

            TextBox {
                id: count

                label: qsTr("Exercises (1 to 200)")
                text: "10"
                wrong: !root.validCount
                maximumLength: 6
                onActiveFocusChanged: if (activeFocus) selectAll()
                onAccepted: root.act()
            }
        }

        ChoiceField {
            width: seed.width - count.width - Theme.pad
            label: qsTr("Answer key")
            value: root.answers
            options: [{ "value": false, "text": qsTr("Without") }, { "value": true, "text": qsTr("With") }]
            onChosen: value => root.answers = value
        }
    }

    SeedField {
        id: seed

        note: qsTr("The same seed gives the same exercises.")
        onAccepted: root.act()
    }

    Feedback {
        tone: Tone.Bad
        text: root.problem
    }
}
