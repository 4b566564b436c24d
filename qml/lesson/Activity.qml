import QtQuick

// Something to do in a scene. The item itself stands under the text; its board is given `stage` as a parent.
//
// So that a clicker can drive it, Page Down plays its `beats` one by one before the lesson goes on.
Item {
    id: root

    // The scene, as written in its chapter's file.
    required property var spec
    required property Item stage
    property int beats: 0
    property int beat: 0

    signal moveRequested(int direction)
    signal focusReleased
    // The pupil has found the answer.
    signal answered
    // The answer has been shown on request.
    signal answerShown
    // Something has appeared that may need scrolling to.
    signal revealRequested(Item item)
    // The scene has just been opened.
    signal started

    function begin(backwards: bool) {
        root.started();
        while (backwards && root.advance()) {
        }
    }

    // These two return false when the activity has nothing more to show that way.
    function advance(): bool {
        if (root.beat >= root.beats)
            return false;
        root.beat += 1;
        return true;
    }

    function retreat(): bool {
        if (root.beat <= 0)
            return false;
        root.beat -= 1;
        return true;
    }
}
