import Atelier

ChoiceField {
    label: qsTr("Size")
    options: Array.from([3, 4, 5, 6, 7, 8], size => ({ "value": size, "text": size + "×" + size }))
}
