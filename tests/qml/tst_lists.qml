import QtQuick
import QtTest
import Atelier

TestCase {
    id: root

    // Qt 6.4 warns if a row is removed while a view is making it in the background.
    function test_codeMayShrinkAsSoonAsItHasGrown() {
        failOnWarning(/.*/);
        for (let length = 12; length < 30; ++length) {
            const view = codeComponent.createObject(root, { "source": "x\n".repeat(length) });
            view.forceLayout();
            view.contentY = 1;
            view.contentY = 2;
            view.source = "x";
            view.forceLayout();
            compare(view.count, 1);
            view.model = 0;
            view.destroy();
        }
    }

    name: "Lists"
    width: 300
    height: 200
    visible: true
    when: windowShown

    Component {
        id: codeComponent

        CodeView {
            width: 300
            height: 200
            language: CodeLanguage.Python
        }
    }
}
