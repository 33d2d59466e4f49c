import QtQuick
import SpringLab

// Text that stays text, whoever wrote it.
Text {
    color: Theme.text
    font.pixelSize: Theme.bodyType
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
