import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    function init() {
        failOnWarning(/.*/);
    }

    function readable(ink, ground) {
        verify(Paints.contrast(ink, ground) >= 4.5, `${ink} on ${ground}: ${Paints.contrast(ink, ground)}`);
    }

    function test_allTextIsReadable_data() {
        return Array.from(["light", "dark", "contrast"], theme => ({ "tag": theme }));
    }

    function test_allTextIsReadable(data) {
        App.settings.theme = data.tag;
        const steps = Array.from(["rotate", "shift", "add", "shift-again", "spawn", "end-check"], kind => Theme.stepColor(kind));
        for (const ink of [Theme.ink, Theme.muted, Theme.accent, Theme.good, Theme.bad].concat(steps)) {
            for (const ground of [Theme.background, Theme.surface, Theme.sunken, Theme.accentSoft])
                readable(ink, ground);
        }
        for (const ground of [Theme.accent, Theme.good, Theme.bad, Theme.muted].concat(steps))
            readable(Theme.accentInk, ground);
        readable(Theme.muted, Theme.hover);
        for (let power = 1; power <= 36; ++power) {
            tile.value = 2 ** power;
            readable(tile.label.color, tile.color);
        }
    }

    function test_everyNumberFitsItsTile() {
        for (const size of [34, 60, 120, 400]) {
            tile.width = size;
            for (let power = 1; power <= 36; ++power) {
                tile.value = 2 ** power;
                verify(tile.label.contentWidth <= size * 0.94, `${tile.label.text} in ${size}`);
            }
        }
        tile.value = 262144;
        compare(tile.label.text, "262144");
    }

    name: "Theme"

    Tile {
        id: tile

        value: 2
    }
}
