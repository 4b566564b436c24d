import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    function init() {
        failOnWarning(/.*/);
    }

    function readable(ink, ground) {
        verify(ThemeColors.contrast(ink, ground) >= 4.5, `${ink} on ${ground}: ${ThemeColors.contrast(ink, ground)}`);
    }

    function test_allTextIsReadable_data() {
        return Array.from(["Light", "Dark", "Contrast"], theme => ({ "tag": theme }));
    }

    function test_allTextIsReadable(data) {
        App.settings.theme = Settings[data.tag];
        const steps = Array.from(["rotate", "shift", "add", "shift-again", "spawn", "end-check"], kind => Theme.stepColor(kind));
        for (const ink of [Theme.ink, Theme.muted, Theme.accent, Theme.good, Theme.bad].concat(steps)) {
            for (const ground of [Theme.background, Theme.surface, Theme.sunken, Theme.accentSoft])
                readable(ink, ground);
        }
        for (const ground of [Theme.accent, Theme.good, Theme.bad, Theme.muted].concat(steps))
            readable(Theme.accentInk, ground);
        readable(Theme.muted, Theme.hover);
        for (let power = 1; power <= 36; ++power)
            readable(Theme.boardLook.inkOf(2 ** power), Theme.boardLook.fillOf(2 ** power));
    }

    function test_everyNumberFitsItsTile() {
        for (const size of [34, 60, 120, 400]) {
            for (let power = 1; power <= 36; ++power)
                verify(Theme.boardLook.textWidthOf(2 ** power, size) <= size * 0.94, `2^${power} in ${size}`);
        }
        compare(Theme.boardLook.textOf(262144, 400), "262144");
        compare(Theme.boardLook.textOf(262144, 34), "2¹⁸");
        compare(Theme.boardLook.textOf(262145, 34), "262145");
    }

    name: "Theme"
}
