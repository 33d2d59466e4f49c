import QtQuick
import SpringLab

// A small paragraph that takes no room while it is empty.
PlainText {
    visible: text !== ""
    wrapMode: Text.Wrap
    color: Theme.muted
    font.pixelSize: Theme.smallType
}
