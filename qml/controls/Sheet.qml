import QtQuick
import QtQuick.Templates as T
import SpringLab

// A titled page over the window. It opens when it is made.
T.Popup {
    id: sheet

    default property alias content: scroller.content
    property string title
    // In Present it slides in from the side, as the panel does.
    property real hidden: 0
    readonly property Slide slideIn: Slide { until: 0 }
    readonly property Slide slideOut: Slide { until: 1 }
    readonly property alias columnWidth: scroller.columnWidth

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2 - hidden * parent.width)
    y: Math.round((parent.height - height) / 2)
    width: Math.min(Theme.px(1120), parent.width - Theme.px(32))
    height: Math.min(scroller.y + scroller.contentHeight + Theme.px(16), parent.height - Theme.px(32))
    modal: true
    focus: true
    enter: Theme.presenting ? slideIn : null
    exit: Theme.presenting ? slideOut : null
    onAboutToShow: hidden = Theme.presenting ? 1 : 0
    Component.onCompleted: open()

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    background: Card {}

    PlainText {
        x: Theme.px(20)
        height: scroller.y
        text: sheet.title
        font.pixelSize: Theme.titleType
        font.weight: Font.Medium
    }
    Scroller {
        id: scroller

        anchors.fill: parent
        anchors.margins: Theme.px(4)
        anchors.topMargin: Theme.px(56)
    }
    LabButton {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.gap
        glyph: "close"
        hint: qsTr("Close")
        onClicked: sheet.close()
    }
}
