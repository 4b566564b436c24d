import QtQuick
import Atelier

Sheet {
    id: root

    enum Key { Without, With, Apart }

    property int key: WorksheetDialog.Without
    // The sheet's, kept while the answer key's is being chosen.
    property string path
    property string problem
    readonly property real half: Math.floor((seed.width - Theme.pad) / 2)

    component CountField: Field {
        id: field

        property alias text: box.text
        property int least: 0
        property int most
        readonly property int value: wrong ? 0 : Number(text)

        signal accepted

        wrong: !/^\s*\d+\s*$/.test(text) || Number(text) < least || Number(text) > most

        TextBox {
            id: box

            width: field.width
            label: field.label
            wrong: field.wrong
            maximumLength: 6
            onActiveFocusChanged: if (activeFocus) selectAll()
            onAccepted: field.accepted()
        }
    }

    function save(keyPath: string) {
        root.problem = form.save(root.path, keyPath);
        if (root.problem === "") {
            App.notices.inform(keyPath === "" ? qsTr("Worksheet saved as %1").arg(root.path)
                                              : qsTr("Worksheet saved as %1, and its answer key as %2").arg(root.path).arg(keyPath));
            root.close();
        }
    }

    title: qsTr("Make a worksheet")
    wantedWidth: Theme.px(780)
    action: qsTr("Save as PDF…")
    canAct: seed.valid && !count.wrong && !codeCount.wrong
    onActed: chooser.open()

    WorksheetForm {
        id: form

        seed: seed.seed
        count: count.value
        answers: root.key === WorksheetDialog.With
        title: heading.text
        codeCount: codeCount.value
        codeLanguage: App.codeLanguage
    }

    FileChooser {
        id: chooser

        title: qsTr("Save the worksheet")
        suffixes: ["pdf"]
        fileName: qsTr("worksheet") + "-" + seed.seed.toString() + ".pdf"
        onChosen: path => {
            root.path = path;
            if (root.key === WorksheetDialog.Apart)
                keyChooser.open();
            else
                root.save("");
        }
    }

    FileChooser {
        id: keyChooser

        title: qsTr("Save the answer key")
        suffixes: ["pdf"]
        folder: root.path.slice(0, root.path.lastIndexOf("/") + 1)
        fileName: root.path.slice(folder.length).replace(/\.pdf$/i, "") + "-" + qsTr("answers") + ".pdf"
        onChosen: path => root.save(path)
    }

    Field {
        label: heading.label

        TextBox {
            id: heading

            width: seed.width
            label: qsTr("Title (optional)")
            onAccepted: root.act()
        }
    }

    Grid {
        columns: root.half < Theme.px(300) ? 1 : 2
        columnSpacing: Theme.pad
        rowSpacing: Theme.px(12)
        Component.onCompleted: Array.from(children).forEach(item => item.width = Qt.binding(() => columns > 1 ? root.half : width))

        CountField {
            id: count

            label: qsTr("Exercises (%1 to 200)").arg(least)
            text: "10"
            least: codeCount.value > 0 ? 0 : 1
            most: 200
            onAccepted: root.act()
        }

        ChoiceField {
            label: qsTr("Level")
            value: form.level
            options: [
                { "value": 0, "text": qsTr("All") },
                { "value": 1, "text": qsTr("One step") },
                { "value": 2, "text": qsTr("Rows, turns") },
                { "value": 3, "text": qsTr("Moves") }
            ]
            onChosen: value => form.level = value
        }

        CountField {
            id: codeCount

            label: qsTr("Exercises on code (0 to 12)")
            text: "0"
            most: 12
            onAccepted: root.act()
        }

        ChoiceField {
            label: qsTr("Language of the code")
            value: form.codeLanguage
            options: Array.from([
                { "value": CodeLanguage.Pseudo, "text": qsTr("Pseudo-code") },
                { "value": CodeLanguage.JavaScript, "text": "JavaScript" },
                { "value": CodeLanguage.Python, "text": "Python" }
            ]).slice(0, App.assignment.showsSolutions ? undefined : 1)
            onChosen: value => form.codeLanguage = value
        }

        ChoiceField {
            label: qsTr("Versions")
            value: form.twoVersions
            options: [{ "value": false, "text": qsTr("Only one") }, { "value": true, "text": qsTr("A and B") }]
            onChosen: value => form.twoVersions = value
        }

        ChoiceField {
            label: qsTr("Answer key")
            value: root.key
            options: [
                { "value": WorksheetDialog.Without, "text": qsTr("Without") },
                { "value": WorksheetDialog.With, "text": qsTr("With") },
                { "value": WorksheetDialog.Apart, "text": qsTr("Separate file") }
            ]
            onChosen: value => root.key = value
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
