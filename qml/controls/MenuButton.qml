import QtQuick
import QtQuick.Templates as T
import SpringLab

// Builds its menu when it is first opened.
LabButton {
    id: button

    property Component menu
    property T.Popup popup: null

    hints: !popup?.visible
    onClicked: {
        popup = popup ?? menu.createObject(button) as T.Popup;
        const low = mapToItem(null, 0, 0).y > 0.7 * Window.height;
        popup.y = Qt.binding(() => low ? -popup.height - Theme.px(4) : height + Theme.px(4));
        popup.open();
    }
}
