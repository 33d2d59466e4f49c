import QtQuick
import SpringLab

PlainText {
    color: Theme.muted
    font.pixelSize: Theme.smallType
    font.weight: Font.Medium
    topPadding: Theme.gap
    bottomPadding: Theme.px(4)
}
