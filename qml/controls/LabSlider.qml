import QtQuick
import QtQuick.Templates as T
import SpringLab

T.Slider {
    id: slider

    signal nudged(int direction)

    implicitHeight: Theme.touch
    focusPolicy: Qt.TabFocus
    Keys.onLeftPressed: nudged(-1)
    Keys.onRightPressed: nudged(1)

    background: Item {
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            height: Theme.px(5)
            radius: height / 2
            color: Theme.border

            Rectangle {
                width: Math.round(slider.handle.x + slider.handle.width / 2)
                height: parent.height
                radius: parent.radius
                color: Theme.accent
            }
        }
    }
    handle: Rectangle {
        x: Math.round(slider.visualPosition * (slider.width - width))
        y: Math.round((slider.height - height) / 2)
        width: Theme.px(20)
        height: width
        radius: width / 2
        color: slider.pressed || slider.visualFocus ? Theme.accent : Theme.surface
        border.color: slider.visualFocus ? Theme.text : Theme.accent
        border.width: Theme.px(3)
    }
}
