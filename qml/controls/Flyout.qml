import QtQuick
import QtQuick.Templates as T
import SpringLab

// What a menu button opens when a list will not do. It fits its one item, scrolls in a low window, and Tab
// walks its controls.
T.Popup {
    id: flyout

    default property alias content: scroller.content

    implicitWidth: scroller.columnWidth + 2 * padding
    implicitHeight: Math.min(scroller.contentHeight + 2 * padding, (parent?.Window.height ?? 0) - 2 * margins)
    padding: Theme.px(6)
    margins: Theme.gap
    modal: true
    dim: false
    focus: true

    background: Card {
        border.color: Theme.steel
    }
    contentItem: scroller

    readonly property Scroller frame: Scroller {
        id: scroller

        fitsContent: true
    }
}
