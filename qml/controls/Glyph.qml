import QtQuick
import SpringLab
import SpringLab.Items

Icon {
    color: Theme.text
    width: Theme.px(22)
    height: width
}
