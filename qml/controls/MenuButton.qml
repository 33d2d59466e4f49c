import QtQuick
import QtQuick.Templates as T
import SpringLab

// Builds its menu when it is first opened.
LabButton {
    id: button

    property alias menu: loader.sourceComponent

    onClicked: {
        loader.active = true;
        const popup = loader.item as T.Popup;
        const low = mapToItem(null, 0, 0).y > 0.7 * Window.height;
        popup.parent = button;
        popup.y = low ? -popup.height - Theme.px(4) : height + Theme.px(4);
        popup.open();
    }

    Loader {
        id: loader

        active: false
    }
}
