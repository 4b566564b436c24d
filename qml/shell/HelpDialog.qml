import QtQuick
import Atelier

// The manual.
Sheet {
    id: root

    property string page: "playing"
    readonly property bool narrow: width < Theme.px(640)

    function follow(link: string) {
        const name = link.replace(/^.*\/|\.md.*$/g, "");
        if (Array.from(manual.pages).includes(name))
            root.page = name;
    }

    function turn(count: int) {
        const index = Array.from(manual.pages).indexOf(root.page) + count;
        root.page = manual.pages[(index + manual.pages.length) % manual.pages.length];
    }

    title: qsTr("Help")
    wantedWidth: Theme.px(960)
    firstFocus: reader
    onPageChanged: reader.contentY = 0

    Manual {
        id: manual

        linkColor: Theme.accent
        shadeColor: Theme.sunken
        codeFamily: Theme.mono
        font: article.font
        markdown: source(root.page, App.language)
    }

    Item {
        width: parent.width
        height: Math.max(0, root.bodyRoom)

        ListPicker {
            id: contents

            width: root.narrow ? 0 : Theme.px(200)
            height: parent.height
            visible: !root.narrow
            options: Array.from(manual.pages, name => ({ "value": name, "text": manual.source(name, App.language).split("\n")[0].slice(2) }))
            value: root.page
            onChosen: value => root.page = value
        }

        ScrollPane {
            id: reader

            anchors.fill: parent
            anchors.leftMargin: root.narrow ? 0 : contents.width + Theme.margin
            contentHeight: article.height
            activeFocusOnTab: true
            Accessible.role: Accessible.Document
            Accessible.name: qsTr("Manual")
            Keys.onPressed: event => {
                const distance = { [Qt.Key_Down]: Theme.control, [Qt.Key_Up]: -Theme.control,
                                   [Qt.Key_PageDown]: height * 0.9, [Qt.Key_PageUp]: -height * 0.9,
                                   [Qt.Key_End]: contentHeight, [Qt.Key_Home]: -contentHeight }[event.key];
                event.accepted = distance !== undefined;
                if (event.accepted)
                    scrollBy(distance);
            }
            Keys.onLeftPressed: root.turn(-1)
            Keys.onRightPressed: root.turn(1)

            Label {
                id: article

                width: reader.width - Theme.pad
                textFormat: Text.RichText
                text: manual.richText
                Accessible.name: manual.markdown
                onLinkActivated: link => root.follow(link)
            }
        }
    }

    buttons: [
        ActionButton {
            text: qsTr("Close")
            primary: true
            onClicked: root.close()
        },
        ActionButton {
            text: qsTr("Next page")
            visible: root.narrow
            onClicked: root.turn(1)
        }
    ]
}
