import QtQuick
import QtQuick.Templates as T
import SpringLab

// A column that scrolls when it must, and keeps the focused control in sight.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property real columnWidth: column.width
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        const top = item.mapToItem(column, 0, 0).y;
        contentY = Math.max(0, Math.min(top, Math.max(contentY, top + item.height - height)));
    }

    implicitHeight: contentHeight
    contentHeight: column.height
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onFocusedChanged: {
        for (let item = focused; item; item = item.parent) {
            if (item === column)
                reveal(focused);
        }
    }

    T.ScrollBar.vertical: T.ScrollBar {
        width: Theme.px(9)
        leftPadding: Theme.px(3)
        rightPadding: Theme.px(2)
        visible: scroller.interactive
        contentItem: Rectangle {
            radius: width / 2
            color: Theme.steel
        }
    }

    Column {
        id: column

        x: Theme.padding
        width: scroller.width - 2 * Theme.padding
    }
}
