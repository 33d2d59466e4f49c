import QtQuick
import SpringLab

// Predict, then reveal.
LabButton {
    property bool covered: false

    glyph: covered ? "eye-shut" : "eye"
    lit: covered
    hint: covered ? qsTr("Reveal") : qsTr("Cover while the class predicts")
    horizontalPadding: Theme.px(6)
    font.pixelSize: Theme.smallType
    font.weight: Font.Normal
}
