import QtQuick
import QtTest
import Atelier

// The pixels of what app/items draws.
TestCase {
    id: root

    // Clear of the digits in any font, and of the tile's edge and rounded corner.
    function fillAt(centreX, centreY, tileSize) {
        const inset = tileSize * 0.3;
        return String(grabImage(root).pixel(Math.round(centreX - inset), Math.round(centreY - inset)));
    }

    function fillOfCell(cell) {
        const place = at => (view.width - view.side + view.tileSize) / 2 + at;
        return fillAt(place(view.cellX(cell)), place(view.cellY(cell)), view.tileSize);
    }

    function fillOf(value) {
        return String(Theme.boardLook.fillOf(value));
    }

    function init() {
        failOnWarning(/.*/);
        App.settings.speed = Settings.None;
        App.settings.theme = Settings.Light;
        stepper.demonstrate("2 0 64/0 0 0/0 0 0", 1);
    }

    function cleanup() {
        App.settings.speed = Settings.Normal;
    }

    function test_tilesFollowTheirValueAndTheTheme() {
        const seen = new Set();
        for (const theme of [Settings.Light, Settings.Dark, Settings.Contrast]) {
            App.settings.theme = theme;
            compare([0, 1, 2].map(fillOfCell), [fillOf(2), String(Theme.cell), fillOf(64)], `theme ${theme}`);
            seen.add(fillOfCell(1));
        }
        compare(seen.size, 3);
        stepper.next();
        compare([0, 2, 8].map(fillOfCell), [String(Theme.cell), fillOf(2), fillOf(64)]);
    }

    function test_aTileIsDrawnOnItsWayRound() {
        stepper.next();
        view.progress = 0.5;
        compare(view.angle, -45);
        // Halfway through the turn, two corners are straight above and right of the centre.
        const middle = view.width / 2;
        const size = view.tileSize * view.fit;
        compare(fillAt(middle, middle - view.pitch, size), fillOf(2));
        compare(fillAt(middle + view.pitch, middle, size), fillOf(64));
        compare(fillAt(middle - view.pitch, middle, size), String(Theme.cell));
    }

    function test_aStripFollowsItsValuesAndColumns() {
        const fillOfPlace = (row, column) => {
            const centre = index => strip.gap + index * (strip.tileSize + strip.gap) + strip.tileSize / 2;
            return fillAt(strip.x + centre(column), centre(row), strip.tileSize);
        };
        compare([fillOfPlace(0, 1), fillOfPlace(0, 2)], [fillOf(0), fillOf(8)]);
        strip.values = [4, 16, 32, 0];
        compare(fillOfPlace(0, 1), fillOf(16));
        strip.columns = 2;
        compare(fillOfPlace(1, 0), fillOf(32));
    }

    name: "Tiles"
    width: 600
    height: 300
    visible: true
    when: windowShown

    BoardView {
        id: view

        width: 300
        height: 300
        model: stepper.board
    }

    MoveStepper {
        id: stepper
    }

    TileStrip {
        id: strip

        x: 300
        tileSize: 60
        values: [2, 0, 8]
    }
}
