import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    function cutTexts(item) {
        if (!item.visible)
            return [];
        return Array.from(item.children).reduce((all, child) => all.concat(cutTexts(child)), item.truncated ? [item.text] : []);
    }

    function init() {
        failOnWarning(/.*/);
    }

    function cleanup() {
        Theme.unit = 1;
        App.settings.language = "en";
    }

    function test_noTextIsCutShort_data() {
        const screens = [{ "name": "laptop", "height": 600, "unit": 1 }, { "name": "projector", "height": 768, "unit": 1.25 }];
        return ["fr", "en"].reduce((all, language) => all.concat(
            screens.map(screen => Object.assign({ "tag": `${language} ${screen.name}`, language }, screen))), []);
    }

    function test_noTextIsCutShort(data) {
        App.settings.language = data.language;
        Theme.unit = data.unit;
        const page = createTemporaryObject(pageComponent, root, { "width": 1024, "height": data.height - header.height });
        const lesson = Array.from(page.resources).find(each => each instanceof Lesson);
        lesson.open(0);
        do {
            wait(0);
            compare(cutTexts(page), []);
        } while (lesson.next());
        compare(lesson.chapter, lesson.chapters.length - 1);
    }

    name: "Lesson"
    width: 1024
    height: 768
    visible: true
    when: windowShown

    Header {
        id: header

        page: "lesson"
        visible: false
    }

    Component {
        id: pageComponent

        LessonPage {}
    }
}
