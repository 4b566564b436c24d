import QtQuick
import Atelier

// The teaching panel on `scene.board`, from step `scene.from` to step `scene.to` of `scene.move`.
// Line by line, it keeps to the part where `scene.function` is running.
Activity {
    id: root

    // The pupil has asked for another move, which is then shown whole.
    property bool ownMove: false
    // Unlike the stepper's own, this does not signal at each step.
    readonly property bool byLine: stepper.byLine
    readonly property var span: stepper.active ? stepper.span(scene.from, scene.to, byLine, scene.function) : [0, 0]

    firstStep: ownMove ? 0 : span[0]
    lastStep: ownMove ? stepper.lastPosition : span[1]
    onStepChanged: stepper.seek(step)
    onStarted: {
        stepper.demonstrate(scene.board, Direction.named(scene.move));
        stepper.byLine = scene.byLine;
        panel.tab = ({ "code": TeachingPanel.Code, "predict": TeachingPanel.Predict })[scene.tab] ?? TeachingPanel.Steps;
    }
    onMoveRequested: direction => {
        stepper.demonstrate(scene.board, direction);
        ownMove = true;
    }

    MoveStepper {
        id: stepper

        onMoved: root.step = position
    }

    TeachingBoard {
        parent: root.stage
        anchors.fill: parent
        stepper: stepper
        onSwiped: direction => root.moveRequested(direction)
    }

    TeachingPanel {
        id: panel

        width: root.width
        height: Math.max(root.room, leastHeight)
        stepper: stepper
        onFocusReleased: root.focusReleased()
    }
}
