import QtQuick
import SpringLab
import SpringLab.Models

// A number with its name at the left. It sits at the right of a column `span` wide.
NumberField {
    id: field

    required property real span
    property string markup

    x: span - width
    Accessible.name: Words.plain(markup)

    MathText {
        x: -field.x
        width: field.x - Theme.px(4)
        height: parent.height
        wrapMode: Text.Wrap
        markup: field.markup
    }
}
