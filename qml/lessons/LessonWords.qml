import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

// A paragraph of a lesson, which never parts a number from its unit.
MathText {
    id: words

    // Rich text cannot set a fraction or a root.
    readonly property bool stacked: markup.includes("⟧$")

    visible: markup !== ""
    height: stacked ? formula.implicitHeight : implicitHeight
    text: stacked ? "" : Typesetter.html(markup)
    wrapMode: Text.Wrap

    FormulaText {
        id: formula

        width: words.width
        visible: words.stacked
        markup: words.stacked ? Typesetter.withUnitsKept(words.markup) : ""
        color: words.color
        pixelSize: words.font.pixelSize
    }
}
