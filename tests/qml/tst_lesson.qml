import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    function itemsIn(item, wanted) {
        if (!item.visible)
            return [];
        return Array.from(item.children).reduce((all, child) => all.concat(itemsIn(child, wanted)), wanted(item) ? [item] : []);
    }

    function openLesson(height) {
        const page = createTemporaryObject(pageComponent, root, { "width": 1024, "height": height - header.height });
        const lesson = App.lesson;
        lesson.resetProgress();
        return { page, lesson };
    }

    function init() {
        failOnWarning(/.*/);
    }

    function cleanup() {
        Theme.unit = 1;
        App.projector = false;
        App.settings.codeLanguage = CodeLanguage.Pseudo;
        App.settings.language = "en";
    }

    function test_noTextIsCutShort_data() {
        const screens = [{ "name": "laptop", "height": 600, "unit": 1 }, { "name": "projector", "height": 768, "unit": 1.25 }];
        return [["fr", CodeLanguage.Pseudo], ["en", CodeLanguage.Python], ["en", CodeLanguage.JavaScript]].reduce((all, [language, code]) => all.concat(
            screens.map(screen => Object.assign({ "tag": `${language} ${code} ${screen.name}`, language, code }, screen))), []);
    }

    function test_noTextIsCutShort(data) {
        App.settings.language = data.language;
        App.settings.codeLanguage = data.code;
        Theme.unit = data.unit;
        App.projector = data.name === "projector";
        const { page, lesson } = openLesson(data.height);
        do {
            wait(0);
            compare(itemsIn(page, item => item.truncated).map(item => item.text), []);
            for (const view of itemsIn(page, item => item instanceof CodeView)) {
                verify(!App.projector || view.fontSize >= 20, lesson.scene.text);
                compare(itemsIn(view, item => item.lineCount > 1).map(item => item.text), []);
            }
        } while (lesson.next());
        compare(lesson.chapter, lesson.chapters.length - 1);
    }

    function test_aClickerShowsABugsRowThenItsLine() {
        App.projector = true;
        const { page, lesson } = openLesson(768);
        while (lesson.scene.type !== "bug")
            verify(lesson.next());
        const code = itemsIn(page, item => item instanceof LinePicker)[0];
        const first = code.source;
        const states = [];
        do
            states.push([code.source === first, code.pickable, code.marked > 0]);
        while (states.length < 4 && page.activity.advance());
        compare(states, [[true, false, false], [true, true, false], [true, false, true], [false, false, false]]);
        page.activity.retreat();
        verify(code.source === first && code.marked > 0);
    }

    function test_aSceneOpensAndEndsOnTheFunctionThatItNames() {
        const { page, lesson } = openLesson(768);
        let seen = 0;
        do {
            if (lesson.scene.tab !== "code")
                continue;
            const heading = `function ${lesson.scene.text.split("`")[1]}(`;
            const view = itemsIn(page, item => item instanceof CodeView)[0];
            do
                verify(view.source.startsWith(heading), lesson.scene.text);
            while (lesson.scene.byLine && page.activity.advance());
            seen += 1;
        } while (lesson.next());
        verify(seen >= 4);
    }

    function test_aShownAnswerCountsOnlyOnAProjector() {
        const { page, lesson } = openLesson(768);
        lesson.open(0, 1);
        page.activity.advance();
        lesson.next();
        verify(!lesson.chapters[0].done);
        App.projector = true;
        lesson.previous();
        verify(!lesson.chapters[0].done);
        page.activity.retreat();
        page.activity.advance();
        verify(lesson.chapters[0].done);
    }

    function test_codeInASentenceStaysOnOneLine() {
        const prose = createTemporaryObject(proseComponent, root, { "source": "it is `grille[1][2] = 8`" });
        const whole = prose.contentWidth;
        prose.width = whole - 5;
        const code = createTemporaryObject(proseComponent, root, { "source": "`grille[1][2] = 8`" });
        fuzzyCompare(prose.contentWidth, code.contentWidth, 5);
    }

    function test_theDirectionArrowCoversNoSum() {
        const board = createTemporaryObject(boardComponent, root, { "width": 450, "height": 450 });
        board.stepper.demonstrate("0 0 0 0/0 0 0 0/2 2 0 0/0 0 0 0", 0);
        board.stepper.goToStep(8);
        tryCompare(board, "progress", 1);
        const sum = itemsIn(board, item => item instanceof Badge && item.text === "2 + 2 = 4")[0];
        const arrow = itemsIn(board, item => item instanceof Badge && item.iconName === "left")[0];
        tryVerify(() => sum.width > sum.height && sum.mapToItem(arrow, 0, 0).x >= arrow.width);
    }

    name: "Lesson"
    width: 1024
    height: 768
    visible: true
    when: windowShown

    Header {
        id: header

        page: App.LessonPage
        visible: false
    }

    Component {
        id: pageComponent

        LessonPage {}
    }

    Component {
        id: boardComponent

        TeachingBoard {
            stepper: MoveStepper {}
        }
    }

    Component {
        id: proseComponent

        Prose {}
    }
}
