import QtQuick
import QtQuick.Templates as T
import SpringLab

T.Menu {
    id: menu

    implicitWidth: Theme.px(260)
    implicitHeight: contentHeight + 2 * padding
    padding: Theme.px(5)
    margins: Theme.gap
    modal: true
    dim: false

    background: Card {
        border.color: Theme.steel
    }
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height
        clip: true
    }
}
