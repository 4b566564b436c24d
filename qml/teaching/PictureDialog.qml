import Atelier

FileChooser {
    id: root

    property MoveStepper stepper

    title: qsTr("Save the steps as a picture")
    suffixes: ["png"]
    fileName: qsTr("steps") + ".png"
    onChosen: path => {
        const problem = Exporter.savePicture(path, root.stepper);
        if (problem === "")
            App.notices.inform(qsTr("Picture saved as %1").arg(path));
        else
            App.notices.warn(problem);
    }
}
