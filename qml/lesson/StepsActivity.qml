import QtQuick
import Atelier

// The teaching panel on `spec.board`, from step `spec.from` to step `spec.to` of `spec.move`.
Activity {
    id: root

    property int firstStep: spec.from ?? 0
    property int lastStep: spec.to ?? stepper.stepCount

    function begin(backwards: bool) {
        stepper.demonstrate(root.spec.board, Theme.directions.indexOf(root.spec.move));
        stepper.goToStep(backwards ? root.lastStep : root.firstStep);
        stepper.byLine = root.spec.byLine ?? false;
        panel.tab = root.spec.tab ?? "steps";
    }

    function advance(): bool {
        if (stepper.position >= stepper.positionOf(root.lastStep))
            return false;
        stepper.next();
        return true;
    }

    function retreat(): bool {
        if (stepper.position <= stepper.positionOf(root.firstStep))
            return false;
        stepper.previous();
        return true;
    }

    implicitHeight: panel.leastHeight
    onMoveRequested: direction => {
        stepper.demonstrate(root.spec.board, direction);
        root.firstStep = 0;
        root.lastStep = stepper.stepCount;
    }

    Stepper {
        id: stepper
    }

    TeachingBoard {
        parent: root.stage
        anchors.fill: parent
        stepper: stepper
        onSwiped: direction => root.moveRequested(direction)
    }

    TeachingPanel {
        id: panel

        anchors.fill: parent
        stepper: stepper
        onFocusReleased: root.focusReleased()
    }
}
