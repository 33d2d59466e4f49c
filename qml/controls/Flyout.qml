import QtQuick
import QtQuick.Templates as T
import SpringLab

// What a menu button opens when a list will not do. It fits its one item, and Tab walks its controls.
T.Popup {
    implicitWidth: contentWidth + 2 * padding
    implicitHeight: contentHeight + 2 * padding
    padding: Theme.px(6)
    margins: Theme.gap
    modal: true
    dim: false
    focus: true

    background: Card {
        border.color: Theme.steel
    }
}
