import QtQuick
import Atelier

// Something to do in a scene. Its children stand in a column under the text; its board is given `stage` as a parent.
//
// So that a clicker can drive it, Page Down goes through its steps one by one before the lesson goes on.
Column {
    id: root

    required property Item stage
    // The height that the text leaves in view.
    property real room
    readonly property lessonScene scene: App.lesson.scene
    property int step: 0
    property int firstStep: 0
    property int lastStep: 0
    // Whether this step gives the answer to a question.
    property bool givesAnswer: false

    signal moveRequested(int direction)
    signal focusReleased
    // Something has appeared that may need scrolling to.
    signal revealRequested(Item item)
    // The scene has just been opened.
    signal started

    function begin(backwards: bool) {
        root.started();
        root.step = backwards ? root.lastStep : root.firstStep;
    }

    // These two return false when the activity has nothing more to show that way.
    function advance(): bool {
        if (root.step >= root.lastStep)
            return false;
        root.step += 1;
        // A class answers aloud, and the presenter's clicker can only show the answer.
        if (root.givesAnswer && App.projector)
            App.lesson.markAnswered();
        return true;
    }

    function retreat(): bool {
        if (root.step <= root.firstStep)
            return false;
        root.step -= 1;
        return true;
    }

    spacing: Theme.gap
}
