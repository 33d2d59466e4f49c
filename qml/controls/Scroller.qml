import QtQuick
import QtQuick.Templates as T
import SpringLab

// A column that scrolls when it must, and keeps the focused control in sight.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    // Its column is as wide as what it holds, instead of filling it.
    property bool fitsContent: false
    readonly property real columnWidth: column.width
    readonly property alias column: column
    // Room to scroll to, beyond what it holds.
    property real overhang: 0
    // What is put in here follows the column.
    readonly property alias tail: tail
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        const top = item.mapToItem(contentItem, 0, 0).y;
        contentY = Math.max(0, Math.min(top, Math.max(contentY, top + item.height - height)));
    }

    implicitHeight: contentHeight
    contentHeight: tail.y + tail.height + overhang
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onFocusedChanged: {
        for (let item = focused; item; item = item.parent) {
            if (item === contentItem)
                reveal(focused);
        }
    }

    T.ScrollBar.vertical: T.ScrollBar {
        anchors.right: parent?.right // Qt stops placing it once its width has changed with the window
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

        x: scroller.fitsContent ? 0 : Theme.padding
        width: scroller.fitsContent ? implicitWidth : scroller.width - 2 * Theme.padding
    }
    Column {
        id: tail

        x: column.x
        y: column.height
        topPadding: children.length > 0 ? Theme.gap : 0
    }
}
