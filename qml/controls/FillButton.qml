import QtQuick
import SpringLab

LabButton {
    property bool filling: false

    glyph: filling ? "shrink" : "expand"
    lit: filling
    hint: filling ? qsTr("Show everything again") : qsTr("Fill the window")
}
