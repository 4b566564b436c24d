import QtQuick
import Atelier

// The teaching panel on `spec.board`, from step `spec.from` to step `spec.to` of `spec.move`.
// Line by line, it keeps to the part where `spec.function` is running.
Activity {
    id: root

    property int firstStep: spec.from ?? 0
    property int lastStep: spec.to ?? stepper.stepCount
    property string subject: spec.function ?? ""

    // The first and last positions that Page Up and Page Down reach.
    function bounds(): var {
        const inside = root.subject === "" ? [] : stepper.positionsIn(root.subject, root.firstStep, root.lastStep);
        return inside.length > 0 ? [inside[0], inside[inside.length - 1]] : [stepper.positionOf(root.firstStep), stepper.positionOf(root.lastStep)];
    }

    function begin(backwards: bool) {
        stepper.demonstrate(root.spec.board, Direction.named(root.spec.move));
        stepper.byLine = root.spec.byLine ?? false;
        stepper.seek(root.bounds()[backwards ? 1 : 0]);
        panel.tab = root.spec.tab ?? "steps";
    }

    function advance(): bool {
        if (stepper.position >= root.bounds()[1])
            return false;
        stepper.next();
        return true;
    }

    function retreat(): bool {
        if (stepper.position <= root.bounds()[0])
            return false;
        stepper.previous();
        return true;
    }

    implicitHeight: panel.leastHeight
    onMoveRequested: direction => {
        stepper.demonstrate(root.spec.board, direction);
        root.subject = "";
        root.firstStep = 0;
        root.lastStep = stepper.stepCount;
    }

    MoveStepper {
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
