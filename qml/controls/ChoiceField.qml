import Atelier

// A Choice under its label.
Field {
    id: root

    property alias options: choice.options
    property alias value: choice.value

    signal chosen(var value)

    Choice {
        id: choice

        fullWidth: root.width
        dense: root.width < Theme.px(360)
        height: Theme.control
        label: root.label
        options: []
        value: null
        onChosen: value => root.chosen(value)
    }
}
